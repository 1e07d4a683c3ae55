import { dither } from "#engine/art/bitmap";
import { edgeTiles, type RockStyle, rockTiles } from "#engine/art/ground";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { lerp } from "#engine/physics/vector";

const GEOLOGIES: Readonly<Record<string, RockStyle>> = {
  lunar: {
    rock: "2B3C4D5",
    stones: [7, 5],
    flatness: 0,
    vein: LETTER.night1,
    crust: "D567",
    drip: (wave: number): number => wave * 5,
  },
  mars: {
    rock: "vMwwxxy",
    stones: [4, 7],
    flatness: 0.5,
    vein: LETTER.ember1,
    crust: "wxyyQ",
    drip: (wave: number): number => Math.round(wave * 2) * 2.5,
  },
  europa: {
    rock: "FGaaIbb",
    stones: [4, 3],
    flatness: 1,
    vein: LETTER.cyan,
    crust: "J6677",
    drip: (wave: number): number => 1 + wave ** 3 * 9,
  },
  rift: {
    rock: "RSTUVVW",
    stones: [8, 3],
    flatness: 0.7,
    vein: LETTER.violetDark,
    crust: "sttuuup",
    drip: (wave: number): number => wave * wave * 7,
  },
};

/** A frame's four bits say which corners are dark: top left, top right, bottom left, bottom right. */
const shade: Sheet = sheet(16, 16, 16, (bitmap, frame) => {
  const dark = (corner: number): number => (frame >> corner) & 1;
  bitmap.fill((x, y) => {
    const across = (x + 0.5) / 16;
    const fraction = lerp(lerp(dark(0), dark(1), across), lerp(dark(2), dark(3), across), (y + 0.5) / 16);
    return dither(".0", fraction, x, y, 0.7);
  });
});

export const sheets: Sheets = {
  shade,
  ...Object.fromEntries(
    Object.entries(GEOLOGIES).flatMap(([theme, style]) => [
      [`${theme}-rock`, rockTiles(style)],
      [`${theme}-edge`, edgeTiles(style)],
    ]),
  ),
};
