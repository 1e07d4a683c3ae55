import type { FileError } from "#engine/formats/errors";
import type { Line } from "#engine/formats/line";
import type { Vector } from "#engine/physics/vector";
import { footOfTile, type Level, STRETCH, type Terrain, type Thing, type ThingName } from "../model/level";
import { dangerBelow, safeSpot } from "../model/safe-ground";
import { hasHeadroom, isRock, nearestFreeSpot } from "../model/terrain";
import { type Theme, TILE_SIZE, type TileMap } from "../model/tiles";
import type { LevelFile, Mark } from "./level-file";
import type { Placement } from "./placements";

/** What a level has unless it says otherwise. */
const THEME_DEFAULTS: Readonly<Record<Theme, Pick<Level, "gravity" | "grip">>> = {
  lunar: { gravity: 0.7, grip: 1 },
  mars: { gravity: 1, grip: 1 },
  europa: { gravity: 1, grip: 0.5 },
  rift: { gravity: 1, grip: 1 },
};
const USUAL_SERPENT_SPEED = 3;
/** How many tiles in from the end of the ground a start or portal stands, when the level gives none. */
const USUAL_INSET = 2;
const MOST_IN_A_STRETCH = 200;
/** These fill their tiles, so they are placed by their top. */
const STOOD_ON: readonly ThingName[] = ["ledge", "platform", "crumble", "ice"];

/** Puts what `level.txt` says onto the terrain, which has at least one solid tile. */
export function layOut(terrain: Terrain, levelFile: LevelFile, errors: FileError[]): Level {
  const { map } = terrain;
  const { theme = "lunar", start, portal, boss, frenzy, placed } = levelFile;
  const arenaEnd = boss && { ...boss, column: boss.column + boss.width - 1 };
  checkMarks(map, [start, portal, arenaEnd, ...placed], errors);

  const foot = ({ column, row }: Mark): Vector => footOfTile(map, column, row);
  const things = new Map(placed.map((placement) => [toThing(map, placement), placement.line]));
  const named = (name: ThingName): Thing[] =>
    [...things.keys()].filter((thing) => thing.name === name).sort((a, b) => a.x - b.x);
  const ground = { ...terrain, stretches: intoStretches(map, things, errors) };
  const first = nearestFreeSpot(terrain, start ? foot(start) : endOfGround(terrain, 1));

  return {
    ...terrain,
    title: levelFile.title ?? "Uncharted ground",
    theme,
    gravity: levelFile.gravity ?? THEME_DEFAULTS[theme].gravity,
    grip: levelFile.grip ?? THEME_DEFAULTS[theme].grip,
    serpentSpeed: levelFile.serpent ?? USUAL_SERPENT_SPEED,
    frenzy: frenzy ? { left: frenzy.from * TILE_SIZE, right: (frenzy.to + 1) * TILE_SIZE } : null,
    start: dangerBelow(ground, first) === "pit" ? safeSpot(ground, first) : first,
    exit: {
      ...nearestFreeSpot(terrain, portal ? foot(portal) : endOfGround(terrain, -1)),
      look: portal?.look ?? "portal",
    },
    arena: boss
      ? {
          boss: boss.name,
          left: boss.column * TILE_SIZE,
          right: (boss.column + boss.width) * TILE_SIZE,
          floor: foot(boss).y,
        }
      : null,
    checkpoints: named("checkpoint"),
    relics: named("relic"),
    crystalCount: new Set(named("crystal").map(({ id }) => id)).size,
    stretches: ground.stretches,
  };
}

/** The row just above the map is allowed, since ground may reach the top. */
function checkMarks(
  { width, height }: TileMap,
  marks: readonly (Mark | undefined)[],
  errors: FileError[],
): void {
  const strays = marks.flatMap((mark) =>
    mark && (mark.column >= width || mark.row > height) ? mark.line : [],
  );
  for (const line of new Set(strays)) {
    errors.push(line.error(`this lies outside the map, which is ${width}×${height} tiles`));
  }
}

export function toThing(map: TileMap, placement: Placement): Thing {
  const {
    name,
    column,
    row,
    width = 1,
    height = 1,
    dx = 0,
    dy = 0,
    period = 0,
    delay = 0,
    text = "",
  } = placement;

  return {
    name,
    id: `${name} ${column} ${row}`,
    ...footOfTile(map, column + (width - 1) / 2, STOOD_ON.includes(name) ? row + 1 : row),
    width: width * TILE_SIZE,
    height: height * TILE_SIZE,
    dx: dx * TILE_SIZE,
    dy: -dy * TILE_SIZE,
    period,
    delay,
    text,
  };
}

function intoStretches(map: TileMap, things: ReadonlyMap<Thing, Line>, errors: FileError[]): Thing[][] {
  const stretches = Array.from({ length: Math.ceil((map.width * TILE_SIZE) / STRETCH) }, (): Thing[] => []);

  for (const [thing, line] of things) {
    const left = thing.x - thing.width / 2 + Math.min(0, thing.dx);
    const right = thing.x + thing.width / 2 + Math.max(0, thing.dx);

    for (const stretch of stretches.slice(
      Math.max(0, Math.floor(left / STRETCH)),
      Math.ceil(right / STRETCH),
    )) {
      if (stretch.push(thing) !== MOST_IN_A_STRETCH + 1) continue;
      errors.push(
        line.error(`more than ${MOST_IN_A_STRETCH} things crowd into ${STRETCH / TILE_SIZE} columns here`),
      );
    }
  }
  return stretches;
}

/** A place to stand near the left (`inward` 1) or right (-1) end of the ground, or failing that of the floats. */
function endOfGround(terrain: Terrain, inward: 1 | -1): Vector {
  const { width, height } = terrain.map;
  const columns = Array.from({ length: width }, (_, step) => (inward > 0 ? step : width - 1 - step));
  const end =
    columns.find((column) => isRock(terrain, column, height - 1)) ??
    columns.find((column) => lowestFooting(terrain, column) !== null) ??
    0;

  const row = lowestFooting(terrain, end) ?? 0;
  const inset = end + inward * USUAL_INSET;
  const column = lowestFooting(terrain, inset) === row ? inset : end;
  return { x: (column + 0.5) * TILE_SIZE, y: row * TILE_SIZE };
}

/** The lowest solid row of a column that has headroom, counted from the top. */
function lowestFooting(terrain: Terrain, column: number): number | null {
  for (let row = terrain.map.height - 1; row >= 0; row--) {
    if (hasHeadroom(terrain, column, row) && isRock(terrain, column, row)) return row;
  }
  return null;
}
