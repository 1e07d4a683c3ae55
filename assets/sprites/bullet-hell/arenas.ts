// Scenery for the bosses that bring their own. Each band tiles sideways.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { craterLight } from "#engine/art/craters";
import { clouds, hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheets, sheet } from "#engine/art/sheet";
import { wrap } from "#engine/physics/vector";

const BAND = 256;

/** Sheds, chimneys and a gantry, against the glow of their own slag. */
function paintWorks(bitmap: Bitmap): void {
  bitmap.fill((x, y) => {
    const shed = Math.floor(x / 32);
    const along = x % 32;
    const flue = Math.abs(along - 8 - Math.floor(hash(shed, 1) * 16));
    const roof = 52 + Math.floor(hash(shed, 0) * 22) + (shed % 2 ? (along % 8) * 0.7 : 0);

    if (y > 88 + 4 * noise(x / 16, 0, 3, 16))
      return dither("LMNOx", noise(x / 16, y / 1.5, 4, 16), x, y, 0.5);
    if (y > roof) {
      const isLit = along % 4 === 2 && y % 7 < 2 && y > roof + 6 && hash(x >> 2, Math.floor(y / 7)) > 0.55;
      return isLit ? LETTER.ember5 : along === 0 || y < roof + 1 ? LETTER.ember3 : LETTER.ember1;
    }
    if (flue < 2 + y / 40 && y > 4 + hash(shed, 2) * 40) return y % 12 < 2 ? LETTER.ember4 : LETTER.ember2;
    if (y >= 44 && y <= 50 && (y % 6 === 2 || Math.abs((x % 12) - 6) === y - 44)) return LETTER.ember2;
    return dither(".M", (y - 30) / 70, x, y);
  });
}

function paintFog(bitmap: Bitmap): void {
  bitmap.fill((x, y) => {
    const depth = Math.sin((y / bitmap.height) * Math.PI);
    return dither("..FGH", depth * (0.25 + clouds(x / 64, y / 14, 6, BAND / 64)), x, y);
  });
}

/** A lamp that has gone out, on its chain. */
function paintDeadLamp(bitmap: Bitmap): void {
  for (let y = 0; y < 70; y += 4) bitmap.rect(y % 8 ? 11 : 10, y, y % 8 ? 1 : 3, 4, LETTER.ocean3);
  bitmap.rect(0, 70, 23, 38, (x, y) => {
    const side = Math.abs(x - 11);
    const half = y < 80 ? (y - 69) * 1.1 : y < 101 ? 9 - (y - 80) * 0.15 : (108 - y) * 0.9;
    if (side > half) return undefined;
    if (y < 80 || y > 100 || side > half - 1.5 || side === 3) return x < 11 ? LETTER.ocean4 : LETTER.ocean3;
    return side < 2 && y > 94 ? LETTER.ember5 : LETTER.ocean1;
  });
}

/** The bones of an older whale. */
function paintBones(bitmap: Bitmap): void {
  const bone = (x: number, y: number, radius: number): void => bitmap.ball(x, y, radius, radius, "RSTU");
  const spine = (x: number): number => 34 - 24 * Math.sin((x / 230) * Math.PI);

  for (let x = 78; x < 166; x += 11) {
    const reach = 58 * Math.sin((x - 56) / 42);
    for (let drop = 0; drop < reach; drop++)
      bone(x - 13 * Math.sin((drop / reach) * 2.4), spine(x) + drop, 2.8 - (1.6 * drop) / reach);
  }
  for (let x = 4; x < 172; x += 7) bone(x, spine(x), 2 + x / 55);
  for (let x = 172; x < 236; x++) {
    bone(x, spine(172) + (x - 172) ** 2 / 190, 12 - (x - 172) / 6.2);
    bone(x, spine(172) + 17 + 20 * Math.sin((x - 172) / 36), 3.4 - (x - 172) / 40);
  }
  bitmap.ellipse(182, 18, 4, 3, LETTER.black);
}

/** The Moon's far side by starlight: nothing but craters. */
function paintFarSide(bitmap: Bitmap): void {
  bitmap.fill((x, y) => {
    const depth = y - 3 - 9 * noise(x / 32, 0, 5, BAND / 32);
    if (depth < 0) return undefined;
    if (depth < 1) return LETTER.dusk5;

    const row = Math.sqrt(depth) * 0.62;
    const across = wrap(x / 32 + Math.floor(row) * 0.37, BAND / 32) - Math.floor(row) * 0.37;
    return dither("01A2B3", 0.62 - depth / 150 + 0.4 * craterLight(across, row, 2, 0.85), x, y, 0.5);
  });
}

export const sheets: Sheets = {
  "arena-works": sheet(BAND, 100, 1, paintWorks),
  "arena-fog": sheet(BAND, 72, 1, paintFog),
  "arena-lamp": sheet(23, 108, 1, paintDeadLamp),
  "arena-bones": sheet(240, 84, 1, paintBones),
  "arena-far-side": sheet(BAND, 76, 1, paintFarSide),
};
