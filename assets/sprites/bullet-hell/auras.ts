import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { type Sheets, sheet } from "#engine/art/sheet";
import { pointAlong, TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const SHIELD_FRAMES = 8;
const SIGIL_STEPS = 72;
const BACKLIGHT = 180;

export const sheets: Sheets = {
  halo: sheet(52, 52, 1, (bitmap) => {
    bitmap.ellipse(26, 26, 26, 26, (x, y, u, v) => dither(".ab", 1.25 * (1 - length(u, v)), x, y));
  }),

  /** The lower right quarter of the glow that a boss arrives in. */
  backlight: sheet(BACKLIGHT, BACKLIGHT, 1, (bitmap) =>
    bitmap.fill((x, y) => dither(".smno", Math.max(0, 1 - length(x, y) / BACKLIGHT) ** 1.3, x, y)),
  ),

  /** The dial that turns behind a boss, to be drawn in its colour. */
  sigil: sheet(220, 220, 1, (bitmap) => {
    const spoke = (step: number, from: number, over: number, to: number): void => {
      const start = pointAlong({ x: 109.5, y: 109.5 }, (step * TURN) / SIGIL_STEPS, from);
      const end = pointAlong({ x: 109.5, y: 109.5 }, ((step + over) * TURN) / SIGIL_STEPS, to);
      bitmap.line(start.x, start.y, end.x, end.y, LETTER.white);
    };
    for (let step = 0; step < SIGIL_STEPS; step++) {
      for (const radius of [108, 105, 92]) spoke(step, radius, 1, radius);
      spoke(step, 105, 0, step % 6 ? 101 : 92);
      if (step % 6 === 0) spoke(step, 92, SIGIL_STEPS / 4, 92);
    }
  }),
  /** A thin bubble with two glints that run round it. */
  shield: sheet(40, 40, SHIELD_FRAMES, (bitmap, frame) => {
    bitmap.ellipse(20, 20, 19.5, 19.5, (x, y, u, v) => {
      const glint = Math.cos(2 * Math.atan2(v, u) - (frame * TURN) / SHIELD_FRAMES);
      return length(u, v) > 0.92 ? dither("bccd", 0.5 + 0.5 * glint, x, y, 0) : undefined;
    });
  }),
};
