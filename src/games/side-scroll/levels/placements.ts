// The table of all that can be put on a tile. The reader and the editor's palette are both made from it.

import { type Line, quote } from "#engine/formats/line";
import { seconds } from "#engine/model/units";
import { arch } from "#engine/physics/easing";
import { LANDMARK_SHEETS } from "../model/landmark-sheets";
import { BOSS_NAMES, EXITS, type ThingName } from "../model/level";
import { type Field, type NumberField, readValues, type Values } from "./fields";
import { MAX_HEIGHT } from "./paint-map";
import { checkPath } from "./ride-path";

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
  /** In tiles a second. */
  readonly speed?: number;
  readonly gravity?: number;
}

export type Tile = Pick<Placement, "column" | "row">;

/** What a keyword means. Its line gives X and Y, and then its fields. */
export interface Kind {
  readonly group: string;
  /** One line, for the palette. */
  readonly help: string;
  readonly fields?: readonly Field[];
  /** Where the editor sets it down: on the ground, or in the ground's top row. Without it, anywhere. */
  readonly rests?: "on" | "in";
  /** Without it, the line is one thing that is named by its keyword. */
  place?(at: Tile, values: Values): Placement[];
}

const LONGEST_REACH = 40;
const WIDEST_CAVE = 200;
const LONGEST_SIGN = 120;
/** In tiles a second, on average. Anything faster would throw its rider. */
const FASTEST_PLATFORM = 10;
export const CRYSTAL_SPACING = 2;
const SIGN_CONTROLS: readonly string[] = ["left", "right", "jump", "sprint", "roll"];
/** The kraken floats too high to jump on, so it brings geysers: so many tiles from the middle, and so high. */
const KRAKEN_GEYSERS = { offsets: [-7, 6], height: 13 } as const;

const LENGTH = { min: 1, max: LONGEST_REACH } as const;
const OFFSET = { min: -LONGEST_REACH, max: LONGEST_REACH } as const;
const WIDTH: NumberField = { key: "width", label: "Width", what: "the width", ...LENGTH, usual: 3 };
const HEIGHT: NumberField = { key: "height", label: "Height", what: "the height", ...LENGTH, usual: 6 };
const RANGE: NumberField = { key: "dx", label: "Range", what: "the range", ...OFFSET, usual: 4 };
const DELAY: NumberField = {
  key: "delay",
  label: "Delay",
  what: "the delay in seconds",
  min: 0,
  max: 60,
  step: 0.2,
  usual: 0,
  isOptional: true,
};
const PATH: readonly NumberField[] = [
  { ...RANGE, label: "Across", what: "the distance across", usual: 6 },
  { key: "dy", label: "Up", what: "the distance up", ...OFFSET, usual: 0 },
  {
    key: "seconds",
    label: "Seconds",
    what: "the seconds there and back",
    min: ({ dx = 0, dy = 0 }: Values): number =>
      Math.max(1, (2 * Math.max(Math.abs(dx), Math.abs(dy))) / FASTEST_PLATFORM),
    max: 60,
    step: 0.5,
    usual: 4,
  },
];
const CRYSTAL_ROW: readonly NumberField[] = [
  { key: "count", label: "Count", what: "the number of crystals", ...LENGTH, usual: 3 },
  { key: "arch", label: "Arch", what: "the height of the arch", ...OFFSET, usual: 0, isOptional: true },
];
const SIGN_TEXT: Field = {
  key: "text",
  label: "Text",
  what: "the sign's text",
  longest: LONGEST_SIGN,
  usual: "Press {jump} to jump.",
  check: checkSign,
};

const LONGEST_NAME = 20;
const NAME: Field = {
  key: "text",
  label: "Name",
  what: "the name that ties a switch or key to its doors",
  longest: LONGEST_NAME,
  usual: "amber",
  isWord: true,
  check: checkName,
};
const RIDE_PATH: Field = {
  key: "text",
  label: "Path",
  what: "the path",
  longest: 300,
  usual: "12 0, 6 4",
  check: checkPath,
};
const SPEED: NumberField = {
  key: "speed",
  label: "Speed",
  what: "the speed in tiles a second",
  min: -10,
  max: 10,
  step: 0.5,
  usual: 4,
};
const SECONDS: NumberField = {
  key: "seconds",
  label: "Seconds",
  what: "the seconds that it stays on",
  min: 1,
  max: 60,
  step: 0.5,
  usual: 5,
};
const GUSTS: NumberField = {
  ...SECONDS,
  label: "Gusts",
  what: "the seconds from gust to gust",
  min: 0,
  usual: 0,
  isOptional: true,
};
const FUEL: NumberField = {
  ...SECONDS,
  label: "Fuel",
  what: "the seconds of fuel",
  min: 0.5,
  max: 4,
  usual: 1.5,
  isOptional: true,
};
const PULL: NumberField = {
  key: "gravity",
  label: "Gravity",
  what: "the gravity",
  min: 0.2,
  max: 2,
  step: 0.1,
  usual: 0.4,
};
const WALL: readonly NumberField[] = [
  { ...WIDTH, usual: 1 },
  { ...HEIGHT, usual: 3 },
];
const ZONE: readonly NumberField[] = [
  { ...WIDTH, max: WIDEST_CAVE, usual: 8 },
  { ...HEIGHT, max: MAX_HEIGHT },
];
const LANDMARK_NAMES: readonly string[] = [...LANDMARK_SHEETS.keys()];

/** A level has at most one of each of these. */
// biome-ignore format: one keyword to a line
export const MARKERS: Readonly<Record<"start" | "portal" | "boss", Kind>> = {
  start: { group: "Course", rests: "on", help: "where the astronaut begins", place: (): Placement[] => [] },
  portal: { group: "Course", rests: "on", help: "the way out", place: (): Placement[] => [], fields: [
    { key: "choice", label: "Look", what: "look", choices: EXITS, usual: "portal", isOptional: true },
  ] },
  boss: { group: "Bosses", rests: "on", help: "a boss in its arena, which needs a flat floor", place: arenaGeysers, fields: [
    // The whole arena must fit on the stage.
    { ...WIDTH, what: "the arena's width", min: 24, max: 38, usual: 26 },
    { key: "choice", label: "Boss", what: "boss", choices: BOSS_NAMES, usual: "hopper" },
  ] },
};

/** Every keyword that places things. */
// biome-ignore format: one keyword to a line
export const PLACEMENTS: Readonly<Record<string, Kind>> = {
  checkpoint: { group: "Course", rests: "on", help: "lights when you pass it; your next life starts there" },
  sign: { group: "Course", rests: "on", help: "shows its text; {jump} and the like become the player's keys", fields: [SIGN_TEXT] },

  ledge: { group: "Footing", help: "a thin floor, jumped through from below", fields: [WIDTH] },
  platform: { group: "Footing", help: "a ledge that travels to and fro; with a name, only while that is on", fields: [WIDTH, ...PATH, DELAY, { ...NAME, usual: "", isOptional: true }] },
  ride: { group: "Footing", help: "sets off when boarded; drag its corners, or the last handle for another", fields: [{ ...WIDTH, usual: 6 }, { ...SPEED, min: 1 }, RIDE_PATH] },
  crumble: { group: "Footing", help: "a ledge whose tiles fall just after a step", fields: [WIDTH], place: tileByTile("crumble") },
  ice: { group: "Footing", rests: "in", help: "a very slippery glaze on the ground", fields: [WIDTH] },
  geyser: { group: "Footing", rests: "on", help: "throws you up to its height, on a beat", fields: [HEIGHT, DELAY] },

  switch: { group: "Locks", rests: "on", help: "turns its name on for good", fields: [NAME] },
  "timed-switch": { group: "Locks", rests: "on", help: "turns its name on for some seconds", fields: [NAME, SECONDS] },
  key: { group: "Locks", help: "turns its name on for good, and may hang in the air", fields: [NAME] },
  door: { group: "Locks", rests: "on", help: "solid until its name is on; a wide one is a hatch", fields: [...WALL, NAME] },
  bridge: { group: "Locks", help: "a ledge that is there only while its name is on", fields: [WIDTH, NAME] },
  block: { group: "Locks", help: "solid until a roll breaks it", fields: WALL },
  "false-wall": { group: "Locks", help: "lay it over rock: that rock can be walked through, and hides what is in it", fields: [WIDTH, { ...HEIGHT, usual: 2 }] },

  spring: { group: "Forces", rests: "on", help: "throws you up to its height", fields: [{ ...HEIGHT, min: 2, max: 24, usual: 8 }] },
  conveyor: { group: "Forces", rests: "in", help: "a belt in the ground; a negative speed runs left", fields: [WIDTH, SPEED] },
  wind: { group: "Forces", help: "blows sideways, steadily or in gusts", fields: [...ZONE, SPEED, GUSTS, DELAY] },
  updraft: { group: "Forces", help: "lifts you to its top", fields: [WIDTH, HEIGHT] },
  field: { group: "Forces", help: "a zone of other gravity", fields: [...ZONE, PULL] },
  jetpack: { group: "Forces", help: "hold jump after the air jump to fly; it comes back when taken", fields: [FUEL] },

  robot: { group: "Enemies", rests: "on", help: "patrols its range; can be stomped", fields: [RANGE] },
  soldier: { group: "Enemies", rests: "on", help: "fires a fan of three; can be stomped" },
  bug: { group: "Enemies", rests: "on", help: "lobs gobs at you; too spiny to stomp" },
  squid: { group: "Enemies", help: "floats along its range and burns the ground below; can be stomped", fields: [RANGE, DELAY] },
  ufo: { group: "Enemies", help: "chases you through anything for a while; can be stomped" },
  sentry: { group: "Enemies", rests: "on", help: "strikes whatever moves while it stares: stand still", fields: [DELAY] },
  charger: { group: "Enemies", rests: "on", help: "charges at you, through blocks: lure it into a wall or a pit" },
  shard: { group: "Enemies", rests: "on", help: "three tiles of walking ice: roll through it", fields: [RANGE] },
  seer: { group: "Enemies", help: "looses slow stars: roll into one to send it back" },

  rock: { group: "Hazards", rests: "on", help: "jagged, and hurts a little" },
  boulder: { group: "Hazards", rests: "on", help: "rolls to and fro", fields: [RANGE] },
  spikes: { group: "Hazards", rests: "on", help: "a row of them, which hurts a lot", fields: [WIDTH], place: tileByTile("spikes") },
  "ceiling-spikes": { group: "Hazards", help: "a row that hangs from the rock above", fields: [WIDTH], place: tileByTile("ceiling-spikes") },
  "wall-spikes": { group: "Hazards", help: "a column that juts from the rock beside it", fields: [{ ...HEIGHT, usual: 3 }], place: tileByTile("wall-spikes") },
  fire: { group: "Hazards", rests: "on", help: "a vent that sputters, then burns", fields: [DELAY] },
  blaze: { group: "Hazards", rests: "on", help: "a vent that always burns, three tiles high" },
  meteor: { group: "Hazards", rests: "on", help: "marks its tile and falls on it, again and again", fields: [DELAY] },

  crystals: { group: "Pickups", help: "a row of them, which may arch to trace a jump", fields: CRYSTAL_ROW, place: crystals },
  relic: { group: "Pickups", help: "a rich prize for a hard place" },
  health: { group: "Pickups", help: "heals a little" },
  "full-heal": { group: "Pickups", help: "heals all" },
  life: { group: "Pickups", help: "an extra life" },
  shield: { group: "Pickups", help: "makes you invincible for a while" },
  boost: { group: "Pickups", help: "endless sprint for a while" },
  toxin: { group: "Pickups", help: "a trap that costs health" },
  brittle: { group: "Pickups", help: "a trap that doubles damage for a while" },
  sludge: { group: "Pickups", help: "a trap that slows you for a while" },

  dome: { group: "Scenery", rests: "on", help: "a habitat, for looks" },
  lander: { group: "Scenery", rests: "on", help: "a landed ship, for looks" },
  dish: { group: "Scenery", rests: "on", help: "a radio dish, for looks" },
  watchtower: { group: "Scenery", rests: "on", help: "a guard's hut on stilts, for looks" },
  monolith: { group: "Scenery", rests: "on", help: "a standing stone, for looks" },
  eggs: { group: "Scenery", rests: "on", help: "a serpent's clutch, for looks" },
  skull: { group: "Scenery", rests: "on", help: "a serpent's skull, for looks" },
  ribs: { group: "Scenery", rests: "on", help: "a serpent's ribs, for looks" },
  tower: { group: "Scenery", rests: "on", help: "a tower of any height, for looks", fields: [HEIGHT] },
  fence: { group: "Scenery", rests: "on", help: "a wire fence, for looks", fields: [WIDTH] },
  cave: { group: "Scenery", help: "the dark far wall of a tunnel, for looks", fields: ZONE },
  room: { group: "Scenery", help: "the far wall of a building, for looks", fields: ZONE },
  lamp: { group: "Scenery", rests: "on", help: "lights up a dark level around it" },
  landmark: { group: "Landmarks", rests: "on", help: "something large to know the level by, for looks", fields: [
    { key: "choice", label: "Look", what: "landmark", choices: LANDMARK_NAMES, usual: LANDMARK_NAMES[0] ?? "" },
  ] },
} satisfies Record<Exclude<ThingName, "crystal"> | "crystals", Kind>;

export const KINDS: Readonly<Record<string, Kind>> = { ...MARKERS, ...PLACEMENTS };

/** Reads what follows a keyword's X and Y. */
export function readKind(keyword: string, line: Line): Values {
  return readValues(KINDS[keyword]?.fields ?? [], line);
}

export function placementsOf(keyword: string, at: Tile, values: Values): Placement[] {
  const { column, row } = at;
  const { width, height, dx, dy, speed, gravity, choice, text = choice } = values;
  const timing = { period: seconds(values.seconds ?? 0), delay: seconds(values.delay ?? 0) };
  return (
    KINDS[keyword]?.place?.(at, values) ?? [
      { name: keyword as ThingName, column, row, width, height, dx, dy, text, speed, gravity, ...timing },
    ]
  );
}

function tileByTile(name: ThingName): Kind["place"] {
  return ({ column, row }: Tile, { width = 1, height }: Values): Placement[] =>
    Array.from({ length: height ?? width }, (_, step) =>
      height ? { name, column, row: row + step } : { name, column: column + step, row },
    );
}

function crystals({ column, row }: Tile, { count = 1, arch: height = 0 }: Values): Placement[] {
  return Array.from({ length: count }, (_, step) => {
    const rise = height * arch(step / Math.max(1, count - 1));
    return { name: "crystal", column: column + step * CRYSTAL_SPACING, row: row + rise };
  });
}

function arenaGeysers({ column, row }: Tile, { choice, width = 0 }: Values): Placement[] {
  const { offsets, height } = KRAKEN_GEYSERS;
  if (choice !== "kraken") return [];
  return offsets.map((offset) => ({
    name: "geyser",
    column: column + Math.floor(width / 2) + offset,
    row,
    height,
  }));
}

function checkSign(text: string, line: Line): void {
  for (const [whole, control = ""] of text.matchAll(/\{([^{}]*)\}/g)) {
    if (!SIGN_CONTROLS.includes(control.toLowerCase()))
      line.fail(`${quote(whole)} is no control (known: ${SIGN_CONTROLS.join(", ")})`);
  }
}

function checkName(name: string, line: Line): void {
  if (!/^\p{L}[\p{L}\p{N}-]*$/u.test(name) || name.length > LONGEST_NAME)
    line.fail(
      `${quote(name)} is no name: begin with a letter, and use up to ${LONGEST_NAME} letters, digits and hyphens`,
    );
}
