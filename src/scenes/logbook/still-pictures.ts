// Sprites as HTML canvases that are painted once, and so need no scene.

import { loadSprites } from "#content/sprites";
import { CLEAR, COLOURS, channelsOf, LETTER } from "#engine/art/palette";
import { repainted } from "#engine/art/repaint";
import { paintFrame, type Sheet, sheet } from "#engine/art/sheet";
import { Region } from "#engine/render/atlas";
import type { Feat } from "#games/feats";
import { element } from "#ui/element";

const MEDALLIONS = { bronze: "logbook/bronze", silver: "logbook/silver", gold: "logbook/gold" } as const;

/** From dark to light: what is not won yet is drawn in these alone. */
const SHADOWS: string = LETTER.black + LETTER.space + LETTER.spaceLight + LETTER.steelDark + LETTER.steel;
const ALL_LETTERS: string = COLOURS.map((colour) => LETTER[colour]).join("");
const SHADOW_LETTERS: string = COLOURS.map((colour) =>
  SHADOWS.charAt((Math.max(...channelsOf(colour)) / 256) * SHADOWS.length),
).join("");

/** As it is drawn, whatever scheme the player wears. */
export function sheetNamed(name: string): Sheet {
  return loadSprites().sheets.get(name) as Sheet;
}

/** A sheet's first frame. CSS sizes it by `--width`. */
export function still(source: Sheet, isLit = true): HTMLCanvasElement {
  const { width, height } = source;
  const shown = isLit ? source : repainted(source, ALL_LETTERS, SHADOW_LETTERS);
  const canvas = element("canvas", { class: "still", width, height, "aria-hidden": "true" });

  canvas.style.setProperty("--width", String(width));
  canvas.getContext("2d")?.putImageData(new Region("", { ...shown, frames: 1 }).pixels(), 0, 0);
  return canvas;
}

export function badge({ tier, emblem }: Feat, isEarned = true): HTMLCanvasElement {
  const medallion = sheetNamed(MEDALLIONS[tier]);
  const picture = paintFrame(sheetNamed(emblem), 0);
  const left = (medallion.width - picture.width) >> 1;
  const top = (medallion.width - picture.height) >> 1;

  const whole = sheet(medallion.width, medallion.height, 1, (bitmap) => {
    medallion.paint(bitmap, 0);
    bitmap.fill((x, y) => {
      const letter = picture.get(x - left, y - top);
      return letter === CLEAR ? undefined : letter;
    });
  });
  return still(whole, isEarned);
}
