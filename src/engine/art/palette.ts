/** Every colour in the game: the letter that stands for it in a sprite's grid, and its RGB value. */
const PALETTE = {
  black: ["0", 0x07060f],
  spaceDark: ["1", 0x0f0e23],
  space: ["2", 0x1b1b3a],
  spaceLight: ["3", 0x2d2f5b],
  steelDark: ["4", 0x474d7a],
  steel: ["5", 0x7079a3],
  steelLight: ["6", 0xa5aec9],
  white: ["7", 0xe8edf7],
  cyanDeep: ["a", 0x0d4f73],
  cyanDark: ["b", 0x1591b8],
  cyan: ["c", 0x45d4ea],
  cyanLight: ["d", 0xb8f7ff],
  amberDeep: ["e", 0x7a3b12],
  amberDark: ["f", 0xd1761c],
  amber: ["g", 0xffb938],
  amberLight: ["h", 0xffeea3],
  greenDeep: ["i", 0x124a38],
  greenDark: ["j", 0x22914f],
  green: ["k", 0x6fdb62],
  greenLight: ["l", 0xd2ffa8],
  pinkDeep: ["m", 0x5e0f3d],
  pinkDark: ["n", 0xc21e63],
  pink: ["o", 0xff4f8b],
  pinkLight: ["p", 0xffc2d9],
  red: ["r", 0xe8323c],
  violetDeep: ["s", 0x2e1663],
  violetDark: ["t", 0x6231b8],
  violet: ["u", 0xa468f0],
  violetLight: ["q", 0xdcc2ff],
  rustDeep: ["v", 0x2b1410],
  rustDark: ["w", 0x5c2619],
  rust: ["x", 0x9c4226],
  rustLight: ["y", 0xd9784a],

  // The muted tones of distance, numbered from dark to light. Only painted scenery uses them.
  night1: ["A", 0x15152f],
  night2: ["B", 0x24254a],
  night3: ["C", 0x3a3e6a],
  night4: ["D", 0x5b628e],
  ocean1: ["E", 0x0a1626],
  ocean2: ["F", 0x0c2338],
  ocean3: ["G", 0x10344b],
  ocean4: ["H", 0x184a60],
  ocean5: ["I", 0x2a6879],
  ocean6: ["J", 0x4f929c],
  ember1: ["K", 0x190d14],
  ember2: ["L", 0x2a141a],
  ember3: ["M", 0x3f1e20],
  ember4: ["N", 0x592c26],
  ember5: ["O", 0x7a4431],
  ember6: ["P", 0xa06a48],
  ember7: ["Q", 0xc99c70],
  dusk1: ["R", 0x150d28],
  dusk2: ["S", 0x20133c],
  dusk3: ["T", 0x301c52],
  dusk4: ["U", 0x45296b],
  dusk5: ["V", 0x633f8a],
  dusk6: ["W", 0x8c64ad],
  land: ["X", 0x37785a],
  seaDark: ["Y", 0x1c4585],
  sea: ["Z", 0x3a78bd],
} as const;

export type Colour = keyof typeof PALETTE;

export const COLOURS: readonly Colour[] = Object.keys(PALETTE) as Colour[];

function byColour<T>(pick: (colour: Colour) => T): Readonly<Record<Colour, T>> {
  return Object.fromEntries(COLOURS.map((colour) => [colour, pick(colour)])) as Record<Colour, T>;
}

/** For Phaser's tints and fills. */
export const RGB: Readonly<Record<Colour, number>> = byColour((colour) => PALETTE[colour][1]);

/** For painting a `Bitmap`, whose pixels are letters. */
export const LETTER: Readonly<Record<Colour, string>> = byColour((colour) => PALETTE[colour][0]);

/** The letter for no colour at all. */
export const CLEAR = ".";

export const OUTLINE: string = LETTER.black;
export const WHITE: string = LETTER.white;

/** Three shades of one hue, from dark to light: for gauges and sparks. */
export type Shades = readonly [Colour, Colour, Colour];

export const SHADES = {
  grey: ["spaceLight", "steelDark", "steel"],
  steel: ["steel", "steelLight", "white"],
  cyan: ["cyanDark", "cyan", "cyanLight"],
  amber: ["amberDark", "amber", "amberLight"],
  green: ["greenDark", "green", "greenLight"],
  hostile: ["pinkDark", "pink", "pinkLight"],
  violet: ["violetDeep", "violetDark", "violet"],
} as const;

const COLOUR_OF: ReadonlyMap<string, Colour> = new Map(COLOURS.map((colour) => [LETTER[colour], colour]));

/** Nothing for `CLEAR`, or for a letter that is not in the palette. */
export function colourOf(letter: string): Colour | undefined {
  return COLOUR_OF.get(letter);
}

export function cssColour(colour: Colour): string {
  return `#${RGB[colour].toString(16).padStart(6, "0")}`;
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  return [RGB[colour] >> 16, (RGB[colour] >> 8) & 255, RGB[colour] & 255];
}
