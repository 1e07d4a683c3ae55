import { dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { dome, relief } from "#engine/art/relief";
import type { Corners } from "#engine/art/shapes";
import { shadePolygon, turned } from "#engine/art/shapes";
import type { Sheet, Sheets } from "#engine/art/sheet";
import { sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length, wrap } from "#engine/physics/vector";

const CORE_FRAMES = 2;

/** A sunken core in an armoured drum of so many sides. */
function keep(sides: number, armour: string, core: string): Sheet {
  return sheet(56, 56, CORE_FRAMES, (bitmap, frame) => {
    relief(bitmap, armour, (x, y) => {
      const reach = Math.sqrt(x * x + y * y);
      const fromFace = wrap(Math.atan2(x, -y), TURN / sides) - TURN / sides / 2;
      const out = reach * Math.cos(fromFace);
      const seam = reach > 14 && reach * (TURN / sides / 2 - Math.abs(fromFace)) < 0.8 ? 1.4 : 0;
      const rivet = 1.5 * dome(out - 17.5, reach * fromFace, 2.2);
      return Math.min(5, (23.5 - out) * 1.1, Math.max(1, reach - 8)) - seam + rivet;
    });
    bitmap.outline();
    bitmap.ellipse(28, 28, 10.5, 10.5, LETTER.black);
    bitmap.ellipse(28, 28, 9, 9, (x, y, u, v) =>
      dither(core, 1.05 + 0.15 * frame - length(u + 0.15, v + 0.15), x, y, 0.5),
    );
  });
}

/** So many copies of an arm, which is given pointing right from (0, 0), each with a lamp at its tip. */
function rotor(arms: number, arm: Corners, ramp: string, lamp: string): Sheet {
  return sheet(84, 84, 1, (bitmap) => {
    for (let index = 0; index < arms; index++) {
      const angle = (index * TURN) / arms;
      shadePolygon(
        bitmap,
        turned(
          arm.map((value) => value + 42),
          angle,
          42,
          42,
        ),
        ramp,
        { round: 3 },
      );
      bitmap.ball(42 + 32 * Math.cos(angle), 42 + 32 * Math.sin(angle), 2.5, 2.5, lamp);
    }
  });
}

export const sheets: Sheets = {
  mill: glowing(keep(8, "234567", "efgh7"), "amber", 32),
  "mill-rotor": rotor(4, [16, -3, 39, -4, 37, 13, 27, 9, 16, 4], "wefgh", "nop"),
  forge: glowing(keep(6, "1vwxy", "mrfgh7"), "amber", 32),
  "forge-rotor": rotor(6, [16, -5, 28, -4, 28, -7, 38, -7, 38, 7, 28, 7, 28, 4, 16, 5], "23456", "rgh"),
  prism: glowing(keep(6, "1stup", "mnop7"), "pink", 32),
  "prism-rotor": rotor(5, [16, 0, 29, -8, 41, 0, 29, 8], "4567", "nop"),
};
