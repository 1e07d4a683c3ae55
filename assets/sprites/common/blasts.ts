import { dither } from "../../../src/art/bitmap";
import { noise } from "../../../src/art/noise";
import { type Sheet, type Sheets, sheet } from "../../../src/art/sheet";

const FIRE = "3wxfgh7";
const PLASMA = "3abcd7";

/** A fireball that swells, cools from the rim and hollows into smoke. */
function explosion(size: number, frames: number, ramp: string): Sheet {
  return sheet(size, size, frames, (bitmap, frame) => {
    const age = frame / (frames - 1);
    const radius = 0.5 + 0.5 * Math.sqrt(age);
    const hollow = Math.max(0, age - 0.3) * 1.3;

    bitmap.ellipse(size / 2, size / 2, size / 2, size / 2, (x, y, u, v) => {
      const billow = noise((u / radius) * 2.6 + 9, (v / radius) * 2.6 + 9, size);
      const reach = Math.hypot(u, v) / (radius * (0.68 + 0.32 * billow));
      if (reach > 1 || Math.hypot(u - 0.08, v - 0.1) / radius < hollow * (1.35 - 0.7 * billow))
        return undefined;
      return dither(ramp, 1.25 - 0.55 * reach * reach - 0.75 * age + 0.3 * (billow - 0.5), x, y, 0.4);
    });
  });
}

/** A four-pointed glint that shrinks: muzzles, hits, pickups. */
function glint(size: number, ramp: string): Sheet {
  return sheet(size, size, 4, (bitmap, frame) => {
    bitmap.ellipse(size / 2, size / 2, size / 2, size / 2, (x, y, u, v) => {
      const reach = (Math.sqrt(Math.abs(u)) + Math.sqrt(Math.abs(v))) / (1.2 - 0.17 * frame);
      return reach < 1 ? dither(ramp, 1.6 - 1.1 * reach, x, y, 0) : undefined;
    });
  });
}

export const sheets: Sheets = {
  "explosion-small": explosion(18, 6, FIRE),
  explosion: explosion(34, 8, FIRE),
  "explosion-large": explosion(68, 10, FIRE),
  "plasma-burst": explosion(26, 7, PLASMA),
  "glint-cyan": glint(15, "bcd7"),
  "glint-amber": glint(15, "fgh7"),
  "glint-hostile": glint(15, "nop7"),
};
