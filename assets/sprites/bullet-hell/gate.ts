import { dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { dome, relief } from "#engine/art/relief";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const CLAMPS = 6;
const VORTEX_FRAMES = 8;

export const sheets: Sheets = {
  /** Shut, then open. */
  gate: sheet(88, 88, 2, (bitmap, isOpen) => {
    relief(bitmap, "234567", (x, y) => {
      const reach = length(x, y);
      const isClamp = Math.cos(CLAMPS * Math.atan2(y, x)) > 0.72;
      return isClamp ? Math.min(6, 12 * dome(reach - 34.5, 0, 8)) : 4 * dome(reach - 33, 0, 4.5);
    });
    for (let clamp = 0; clamp < CLAMPS; clamp++) {
      const x = 44 + 35 * Math.cos((clamp * TURN) / CLAMPS);
      const y = 44 + 35 * Math.sin((clamp * TURN) / CLAMPS);
      bitmap.ellipse(x, y, 3.6, 3.6, LETTER.spaceDark);
      bitmap.ball(x, y, 2.6, 2.6, isOpen ? "up7" : "mnr");
    }
    bitmap.outline();
  }),

  "gate-iris": sheet(60, 60, 1, (bitmap) => {
    bitmap.ellipse(30, 30, 30, 30, (x, y, u, v) => {
      const blade = (((Math.atan2(v, u) + 1.3 * length(u, v)) / TURN + 1) * CLAMPS) % 1;
      return blade < 0.07 ? LETTER.black : dither("1234", 0.95 - 0.6 * blade - 0.2 * (u + v), x, y, 0.4);
    });
  }),

  "gate-vortex": glowing(
    sheet(60, 60, VORTEX_FRAMES, (bitmap, frame) => {
      bitmap.ellipse(30, 30, 30, 30, (x, y, u, v) => {
        const reach = Math.sqrt(u * u + v * v);
        const arm = Math.sin(3 * Math.atan2(v, u) + 9 * reach + (frame * TURN) / VORTEX_FRAMES);
        return dither("1stup7", 1.1 - reach * 0.9 + 0.2 * arm, x, y, 0.6);
      });
    }),
    "violet",
    72,
  ),
};
