// What loads, but is unlikely to be what its author meant.

import type { FileError } from "#engine/formats/errors";
import { quote, suggest } from "#engine/formats/line";
import type { Vector } from "#engine/physics/vector";
import { footOfTile, type Level, PROPS, type ThingName, tileName, tilesOf } from "../model/level";
import { dangerBelow, safeSpot } from "../model/safe-ground";
import { isRock, nearestFreeSpot } from "../model/terrain";
import { TILE, TILE_SIZE } from "../model/tiles";
import { toThing } from "./lay-out";
import type { LevelFile, Mark } from "./level-file";
import type { Placement } from "./placements";

/** These belong in rock, pass through it, or are only for looks. */
const AT_HOME_IN_ROCK: readonly ThingName[] = [
  ...PROPS,
  "conveyor",
  "wind",
  "field",
  "false-wall",
  "ice",
  "ufo",
  "meteor",
];
/** These stay at the height that they are given, so they hang in the air if nothing is under them. */
const STANDING: readonly ThingName[] = [
  "rock",
  "boulder",
  "spikes",
  "fire",
  "blaze",
  "robot",
  "soldier",
  "bug",
  "sentry",
  "charger",
  "shard",
  "spring",
  "switch",
  "timed-switch",
];
const TIED: readonly ThingName[] = ["door", "bridge", "platform"];
/** In tiles. */
const ARENA_HEADROOM = 3;
const MOST_WARNINGS = 200;

/** At most one for each line, in the order of the lines. */
export function warningsOf(level: Level, { start, portal, boss, placed }: LevelFile): FileError[] {
  const found = new Map<number, FileError>();
  const warn = ({ line }: Mark, cause: string | undefined): void => {
    if (cause && !found.has(line.lineNumber)) found.set(line.lineNumber, line.error(cause));
  };

  if (start) warn(start, respawnWarning(level, start, "the start"));
  if (portal && isSolid(level, portal.column, portal.row))
    warn(portal, `the portal is buried in rock, so it stands at ${tileOf(level, level.exit)}`);
  if (boss) warn(boss, arenaWarning(level, boss));

  const ledges = new Set(
    placed
      .filter(({ name }) => name === "ledge" || name === "crumble")
      .flatMap(({ column, row, width = 1 }) =>
        Array.from({ length: width }, (_, at) => `${column + at} ${row}`),
      ),
  );
  const answered = new Set(placed.filter(({ name }) => TIED.includes(name)).map(({ text }) => text));
  for (const thing of placed) {
    if (found.size < MOST_WARNINGS)
      warn(thing, thingWarning(level, thing, ledges) ?? nameWarning(level, thing, answered));
  }
  return [...found.values()].sort((a, b) => a.line - b.line);
}

function thingWarning(
  level: Level,
  thing: Mark & Placement,
  ledges: ReadonlySet<string>,
): string | undefined {
  const { name, column, width = 1 } = thing;
  const row = Math.round(thing.row);
  const place = `the ${name} at tile ${column} ${row}`;
  const columns = Array.from({ length: width }, (_, at) => column + at);

  if (name === "checkpoint") return respawnWarning(level, thing, "this checkpoint");
  if (name === "false-wall" && !coversRock(level, thing))
    return `${place} covers no rock: draw the rock that it makes false`;
  if (name === "ceiling-spikes" && !isSolid(level, column, row + 1))
    return `the spikes at tile ${column} ${row} have no rock above them`;
  if (name === "wall-spikes" && !isSolid(level, column - 1, row) && !isSolid(level, column + 1, row))
    return `the spikes at tile ${column} ${row} have no rock beside them`;
  if (
    (name === "ice" || name === "conveyor") &&
    !columns.some((at) => isSolid(level, at, row) || ledges.has(`${at} ${row}`))
  )
    return `${place} covers no ground: give it the row of the surface tiles`;
  if (!AT_HOME_IN_ROCK.includes(name) && columns.every((at) => isSolid(level, at, row)))
    return `${place} is buried in rock`;
  if (STANDING.includes(name) && !isSolid(level, column, row - 1) && !ledges.has(`${column} ${row - 1}`))
    return `${place} hangs in the air`;
  return undefined;
}

function nameWarning(
  { triggers }: Level,
  { name, text }: Placement,
  answered: ReadonlySet<string | undefined>,
): string | undefined {
  if (!text) return undefined;
  const known = [...new Set(triggers.map((trigger) => trigger.text))];

  if (TIED.includes(name) && !known.includes(text))
    return `no switch or key is named ${quote(text)}, so this ${name} never works${known.length > 0 ? `: ${suggest(text, known)}` : ""}`;
  if (triggers.some((trigger) => trigger.name === name) && !answered.has(text))
    return `no door, bridge or platform is named ${quote(text)}, so this ${name} does nothing`;
  return undefined;
}

function coversRock({ map }: Level, wall: Placement): boolean {
  return [...tilesOf(toThing(map, wall))].some(
    ([column, row]) => (map.tiles[row * map.width + column] ?? 0) >= TILE.underground,
  );
}

function respawnWarning(level: Level, { column, row }: Mark, what: string): string | undefined {
  const foot = footOfTile(level.map, column, row);
  const danger = dangerBelow(level, nearestFreeSpot(level, foot));
  const isBuried = isSolid(level, column, row);
  if (!danger && !isBuried) return undefined;

  const fault = isBuried
    ? "is buried in rock"
    : danger === "pit"
      ? "hangs over a pit"
      : `is over the ${danger}`;
  return `${what} ${fault}, so a new life begins at ${tileOf(level, safeSpot(level, foot))}`;
}

function arenaWarning(
  level: Level,
  { column, row, width }: NonNullable<LevelFile["boss"]>,
): string | undefined {
  for (let at = column; at < column + width; at++) {
    if (!isSolid(level, at, row - 1)) return `the arena has no floor at tile ${at} ${row - 1}`;
    for (let up = row; up < row + ARENA_HEADROOM; up++)
      if (isSolid(level, at, up)) return `rock at tile ${at} ${up} stands in the boss's way`;
  }
  if (level.exit.x < column * TILE_SIZE && level.start.x < column * TILE_SIZE)
    return "the portal comes before the arena, so the boss is never met";
  return undefined;
}

/** Rows count from the bottom, as in the files. */
function isSolid(level: Level, column: number, row: number): boolean {
  return isRock(level, column, level.map.height - 1 - row);
}

function tileOf({ map }: Level, foot: Vector): string {
  return tileName(map, { x: foot.x, y: foot.y - TILE_SIZE / 2 });
}
