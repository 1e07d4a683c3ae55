import type { FileError } from "#engine/formats/errors";
import type { Line } from "#engine/formats/line";
import { perSecond } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { depthOf } from "../model/course";
import {
  footOfTile,
  type Level,
  STRETCH,
  type Terrain,
  type Thing,
  type ThingName,
  tilesOf,
} from "../model/level";
import { dangerBelow, safeSpot } from "../model/safe-ground";
import { BADGE_NAMES } from "../model/signals";
import { hasHeadroom, isRock, nearestFreeSpot } from "../model/terrain";
import { type Theme, TILE_SIZE, type TileMap } from "../model/tiles";
import type { LevelFile, Mark } from "./level-file";
import type { Placement } from "./placements";
import { cornersOf } from "./ride-path";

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
const STOOD_ON: readonly ThingName[] = ["ledge", "platform", "crumble", "ice", "bridge", "ride", "conveyor"];
/** These are looked at on every tick, wherever the astronaut is. */
const COUNTED: readonly ThingName[] = [
  "switch",
  "timed-switch",
  "key",
  "door",
  "block",
  "false-wall",
  "field",
];
const MOST_COUNTED = 200;

/** Puts what `level.txt` says onto the terrain, which has at least one solid tile. */
export function layOut(drawn: Terrain, levelFile: LevelFile, errors: FileError[]): Level {
  const { map } = drawn;
  const { theme = "lunar", course = "right", start, portal, boss, frenzy, placed } = levelFile;
  const arenaEnd = boss && { ...boss, column: boss.column + boss.width - 1 };
  // Wall spikes may reach past the top, as any tall thing may.
  const feet = placed.filter(
    ({ name, line }, index) => name !== "wall-spikes" || line !== placed[index - 1]?.line,
  );
  checkMarks(map, [start, portal, arenaEnd, ...feet], errors);

  const foot = ({ column, row }: Mark): Vector => footOfTile(map, column, row);
  const things = new Map(placed.map((placement) => [toThing(map, placement), placement.line]));
  const all = (...names: readonly ThingName[]): Thing[] =>
    [...things.keys()].filter(({ name }) => names.includes(name));
  const named = (name: ThingName): Thing[] =>
    course === "winding" ? all(name) : all(name).sort((a, b) => depthOf(course, a) - depthOf(course, b));
  const surplus = things.get(all(...COUNTED)[MOST_COUNTED] as Thing);
  if (surplus)
    errors.push(
      surplus.error(
        `a level has at most ${MOST_COUNTED} switches, keys, doors, blocks, false walls and fields`,
      ),
    );

  const terrain = hollowed(drawn, surplus ? [] : all("false-wall"));
  const triggers = all("switch", "timed-switch", "key");
  const ground = { ...terrain, stretches: intoStretches(map, things, errors) };
  const first = nearestFreeSpot(terrain, start ? foot(start) : endOfGround(terrain, 1));

  return {
    ...terrain,
    title: levelFile.title ?? "Uncharted ground",
    theme,
    course,
    light: levelFile.light ?? null,
    weather: levelFile.weather ?? null,
    inside: levelFile.inside ?? null,
    darkness: levelFile.darkness ?? 0,
    music: levelFile.music ?? theme,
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
    triggers,
    barriers: all("door", "block"),
    falseWalls: all("false-wall"),
    fields: all("field"),
    badges: badgesOf(triggers),
    relics: named("relic"),
    crystalCount: new Set(named("crystal").map(({ id }) => id)).size,
    stretches: ground.stretches,
  };
}

/** The rock of a false wall stays on the map, to be drawn, but is not solid. */
function hollowed(terrain: Terrain, falseWalls: readonly Thing[]): Terrain {
  if (falseWalls.length === 0) return terrain;
  const { map, rock } = terrain;
  const cells = rock.cells.slice();
  for (const wall of falseWalls) {
    for (const [column, row] of tilesOf(wall))
      if (column < map.width && row >= 0) cells[row * map.width + column] = 0;
  }
  return { map, rock: { ...rock, cells } };
}

/** A badge's own name always has it. Other names take the badges that are left, and then share. */
function badgesOf(triggers: readonly Thing[]): Map<string, number> {
  const names = new Set(triggers.map(({ text }) => text));
  const order = BADGE_NAMES.toSorted((a, b) => Number(names.has(a)) - Number(names.has(b)));
  const others = [...names].filter((name) => !BADGE_NAMES.includes(name));
  return new Map([
    ...BADGE_NAMES.map((name, badge) => [name, badge] as const),
    ...others.map(
      (name, index) => [name, BADGE_NAMES.indexOf(order[index % order.length] as string)] as const,
    ),
  ]);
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
    speed = 0,
    gravity,
  } = placement;
  const home = footOfTile(map, column + (width - 1) / 2, STOOD_ON.includes(name) ? row + 1 : row);
  const corners = name === "ride" ? [{ x: 0, y: 0 }, ...cornersOf(text)] : [];

  return {
    name,
    id: `${name} ${column} ${row}`,
    ...home,
    width: width * TILE_SIZE,
    height: height * TILE_SIZE,
    dx: dx * TILE_SIZE,
    dy: -dy * TILE_SIZE,
    period,
    delay,
    text,
    power: gravity ?? perSecond(speed * TILE_SIZE),
    path: corners.map(({ x, y }) => ({ x: home.x + x * TILE_SIZE, y: home.y - y * TILE_SIZE })),
  };
}

function intoStretches(map: TileMap, things: ReadonlyMap<Thing, Line>, errors: FileError[]): Thing[][] {
  const stretches = Array.from({ length: Math.ceil((map.width * TILE_SIZE) / STRETCH) }, (): Thing[] => []);

  for (const [thing, line] of things) {
    const places = [thing.x, thing.x + thing.dx, ...thing.path.map(({ x }) => x)];
    const left = Math.min(...places) - thing.width / 2;
    const right = Math.max(...places) + thing.width / 2;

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
