/** Every colour in the game, by the letter that stands for it in a sprite file. Ramps run dark to light. */
export const PALETTE = {
  "0": 0x07060f,
  "1": 0x0f0e23,
  "2": 0x1b1b3a,
  "3": 0x2d2f5b,
  "4": 0x474d7a,
  "5": 0x7079a3,
  "6": 0xa5aec9,
  "7": 0xe8edf7,
  a: 0x0d4f73,
  b: 0x1591b8,
  c: 0x45d4ea,
  d: 0xb8f7ff,
  e: 0x7a3b12,
  f: 0xd1761c,
  g: 0xffb938,
  h: 0xffeea3,
  i: 0x124a38,
  j: 0x22914f,
  k: 0x6fdb62,
  l: 0xd2ffa8,
  m: 0x5e0f3d,
  n: 0xc21e63,
  o: 0xff4f8b,
  p: 0xffc2d9,
  r: 0xe8323c,
  s: 0x2e1663,
  t: 0x6231b8,
  u: 0xa468f0,
  v: 0x2b1410,
  w: 0x5c2619,
  x: 0x9c4226,
  y: 0xd9784a,

  // Capitals are the muted tones of distance, which only painted scenery uses.
  A: 0x15152f,
  B: 0x24254a,
  C: 0x3a3e6a,
  D: 0x5b628e,
  E: 0x0a1626,
  F: 0x0c2338,
  G: 0x10344b,
  H: 0x184a60,
  I: 0x2a6879,
  J: 0x4f929c,
  K: 0x190d14,
  L: 0x2a141a,
  M: 0x3f1e20,
  N: 0x592c26,
  O: 0x7a4431,
  P: 0xa06a48,
  Q: 0xc99c70,
  R: 0x150d28,
  S: 0x20133c,
  T: 0x301c52,
  U: 0x45296b,
  V: 0x633f8a,
  W: 0x8c64ad,
  X: 0x37785a,
  Y: 0x1c4585,
  Z: 0x3a78bd,
} as const;

export type Ink = keyof typeof PALETTE;

/** The letter for no colour at all. */
export const CLEAR = ".";

export const OUTLINE: Ink = "0";
export const WHITE: Ink = "7";

/** The three bright shades of each ramp, dark to light: for gauges and sparks. */
export const SHADES = {
  steel: ["5", "6", "7"],
  cyan: ["b", "c", "d"],
  amber: ["f", "g", "h"],
  green: ["j", "k", "l"],
  hostile: ["n", "o", "p"],
  violet: ["s", "t", "u"],
} as const;

export function isInk(letter: string): letter is Ink {
  return Object.hasOwn(PALETTE, letter);
}

export function cssColour(ink: Ink): string {
  return `#${PALETTE[ink].toString(16).padStart(6, "0")}`;
}
