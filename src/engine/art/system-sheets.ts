// Sheets that the renderer needs besides those in assets/sprites/. Phaser's Canvas renderer cannot tint, so the
// font and the particles' pixel come in every colour.

import type { Bitmap } from "./bitmap";
import { HALO_RADII, HUES, halo, haloSheet } from "./glow";
import { CLEAR, COLOURS, type Colour, LETTER, OUTLINE } from "./palette";
import { paintFrame, type Sheet, sheet } from "./sheet";

export const FONT = "common/font";
export const MISSING = "system/missing";

/** A glyph with its shadow, in pixels. One clear pixel parts it from the next. */
export const GLYPH_CELL = { width: 6, height: 8 } as const;

const HIGH_CONTRAST_SIZES: readonly number[] = [6, 8, 10, 12, 16, 20, 24, 32];

/** The high-contrast bullet that just covers this radius. */
export function highContrastSheet(radius: number): string {
  const size = HIGH_CONTRAST_SIZES.find((width) => width >= radius * 2 + 4) ?? HIGH_CONTRAST_SIZES.at(-1);
  return `system/bullet-${size}`;
}

export function pixelSheet(colour: Colour): string {
  return `system/pixel-${colour}`;
}

export function fontSheet(colour: Colour): string {
  return `system/font-${colour}`;
}

export function systemSheets(sheets: ReadonlyMap<string, Sheet>): Map<string, Sheet> {
  const font = sheets.get(FONT) ?? CROSSED_BOX;
  const made = new Map([[MISSING, CROSSED_BOX]]);

  for (const size of HIGH_CONTRAST_SIZES) made.set(`system/bullet-${size}`, highContrastBullet(size));
  for (const colour of COLOURS) {
    made.set(pixelSheet(colour), pixel(LETTER[colour]));
    made.set(fontSheet(colour), shadowedFont(font, LETTER[colour]));
  }
  for (const hue of HUES)
    for (const radius of HALO_RADII) made.set(haloSheet(hue, radius), halo(hue, radius));
  return made;
}

const CROSSED_BOX: Sheet = sheet(16, 16, 1, (bitmap) => {
  bitmap.fill(LETTER.pink);
  bitmap.rect(1, 1, 14, 14, (x, y) => (x === y || x + y === 15 ? LETTER.pink : LETTER.pinkDeep));
});

function pixel(letter: string): Sheet {
  return sheet(1, 1, 1, (bitmap) => bitmap.fill(letter));
}

function highContrastBullet(size: number): Sheet {
  return sheet(size, size, 1, (bitmap) => {
    for (const [inset, letter] of [LETTER.black, LETTER.amber, LETTER.white].entries()) {
      bitmap.ellipse(size / 2, size / 2, size / 2 - inset, size / 2 - inset, letter);
    }
  });
}

/** All the glyphs in one row. */
function shadowedFont(font: Sheet, letter: string): Sheet {
  const pitch = GLYPH_CELL.width + 1;

  return sheet(font.frames * pitch, GLYPH_CELL.height, 1, (bitmap) => {
    for (let frame = 0; frame < font.frames; frame++) {
      const glyph = paintFrame(font, frame);
      paintSilhouette(bitmap, glyph, frame * pitch + 1, 1, OUTLINE);
      paintSilhouette(bitmap, glyph, frame * pitch, 0, letter);
    }
  });
}

function paintSilhouette(bitmap: Bitmap, shape: Bitmap, left: number, top: number, letter: string): void {
  bitmap.rect(left, top, shape.width, shape.height, (x, y) =>
    shape.get(x - left, y - top) === CLEAR ? undefined : letter,
  );
}
