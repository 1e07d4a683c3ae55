import { type Line, quote } from "#engine/formats/line";
import { seconds } from "#engine/model/units";
import { arch } from "#engine/physics/easing";
import { POWER_UPS, type ThingName, WHOLE_PROPS } from "../model/level";

/** A thing as its line gives it: lengths in tiles with y pointing up, times in ticks. */
export interface Placement {
  readonly name: ThingName;
  readonly column: number;
  readonly row: number;
  readonly width?: number;
  readonly height?: number;
  readonly dx?: number;
  readonly dy?: number;
  readonly period?: number;
  readonly delay?: number;
  readonly text?: string;
}

export type Tile = Pick<Placement, "column" | "row">;
/** Reads what follows a keyword's X and Y. */
type Reader = (line: Line, at: Tile) => Placement[];

const LONGEST_REACH = 40;
const WIDEST_CAVE = 200;
const LONGEST_SIGN = 120;
/** In tiles a second, on average. Anything faster would throw its rider. */
const FASTEST_PLATFORM = 10;
const CRYSTAL_SPACING = 2;
const SIGN_CONTROLS: readonly string[] = ["left", "right", "jump", "sprint", "roll"];

const PLAIN: readonly ThingName[] = [
  ...(["rock", "blaze", "ufo", "bug", "soldier", "relic", "checkpoint"] as const),
  ...WHOLE_PROPS,
  ...POWER_UPS,
];

/** Every keyword that places things. */
export const PLACEMENTS: Readonly<Record<string, Reader>> = {
  ...Object.fromEntries(PLAIN.map((name) => [name, one(name, () => ({}))])),
  fire: one("fire", (line) => ({ delay: delay(line) })),
  meteor: one("meteor", (line) => ({ delay: delay(line) })),
  boulder: one("boulder", (line) => ({ dx: offset(line, "the range") })),
  robot: one("robot", (line) => ({ dx: offset(line, "the range") })),
  squid: one("squid", (line) => ({ dx: offset(line, "the range"), delay: delay(line) })),
  geyser: one("geyser", (line) => ({ height: count(line, "the height"), delay: delay(line) })),
  tower: one("tower", (line) => ({ height: count(line, "the height") })),
  fence: one("fence", (line) => ({ width: count(line, "the width") })),
  cave: one("cave", (line) => ({
    width: count(line, "the width", WIDEST_CAVE),
    height: count(line, "the height"),
  })),
  ledge: one("ledge", (line) => ({ width: count(line, "the width") })),
  ice: one("ice", (line) => ({ width: count(line, "the width") })),
  platform: one("platform", readPlatform),
  sign: one("sign", readSign),
  spikes: tileByTile("spikes"),
  crumble: tileByTile("crumble"),
  crystals: readCrystals,
};

function one(name: ThingName, read: (line: Line) => Partial<Placement>): Reader {
  return (line: Line, at: Tile): Placement[] => [{ name, ...at, ...read(line) }];
}

function tileByTile(name: ThingName): Reader {
  return (line: Line, { column, row }: Tile): Placement[] =>
    Array.from({ length: count(line, "the width") }, (_, step) => ({ name, column: column + step, row }));
}

function readPlatform(line: Line): Partial<Placement> {
  const width = count(line, "the width");
  const dx = offset(line, "the distance across");
  const dy = offset(line, "the distance up");
  const min = Math.max(1, (2 * Math.max(Math.abs(dx), Math.abs(dy))) / FASTEST_PLATFORM);
  const period = seconds(line.number("the seconds there and back", { min, max: 60 }));
  return { width, dx, dy, period, delay: delay(line) };
}

function readSign(line: Line): Partial<Placement> {
  const text = line.text("the sign's text", LONGEST_SIGN);

  for (const [whole, control = ""] of text.matchAll(/\{([^{}]*)\}/g)) {
    if (!SIGN_CONTROLS.includes(control.toLowerCase()))
      line.fail(`${quote(whole)} is no control (known: ${SIGN_CONTROLS.join(", ")})`);
  }
  return { text };
}

/** A row of crystals, which may arch up in the middle to trace a jump. */
function readCrystals(line: Line, { column, row }: Tile): Placement[] {
  const length = count(line, "the number of crystals");
  const height = line.hasMore ? offset(line, "the height of the arch") : 0;

  return Array.from({ length }, (_, step) => {
    const rise = height * arch(step / Math.max(1, length - 1));
    return { name: "crystal", column: column + step * CRYSTAL_SPACING, row: row + rise };
  });
}

function count(line: Line, what: string, max: number = LONGEST_REACH): number {
  return line.number(what, { min: 1, max, whole: true });
}

function offset(line: Line, what: string): number {
  return line.number(what, { min: -LONGEST_REACH, max: LONGEST_REACH, whole: true });
}

function delay(line: Line): number {
  return line.hasMore ? seconds(line.number("the delay in seconds", { min: 0, max: 60 })) : 0;
}
