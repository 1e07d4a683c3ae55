import { ballLight, dither } from "#engine/art/bitmap";
import { hash } from "#engine/art/noise";
import { WHITE } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { polar } from "#engine/physics/trig";

const FIRE = "34wxfgh7";
const PLASMA = "2aabccd7";
const PUFFS = 14;
const SPARKS = 9;

/** A white flash, then balls of fire that fly apart, cool to smoke and dwindle. */
function explosion(size: number, frames: number, ramp: string): Sheet {
  return sheet(size, size, frames, (bitmap, frame) => {
    const age = frame / frames;
    const middle = size / 2;
    const spread = 1 - (1 - age) ** 3;

    if (frame === 0) {
      bitmap.ellipse(middle, middle, size * 0.3, size * 0.3, ramp.at(-2) as string);
      bitmap.ellipse(middle, middle, size * 0.25, size * 0.25, WHITE);
      return;
    }

    for (let puff = 0; puff < PUFFS; puff++) {
      const core = puff / PUFFS;
      const out = polar(puff * 2.4 + size, size * 0.38 * Math.sqrt(1 - core) * (0.5 + 0.5 * spread));
      const shrunk = Math.max(0, age - 0.45) * (1.2 + core);
      const radius = size * (0.11 + 0.05 * hash(puff, size) + 0.05 * core) * (1 - shrunk);
      if (radius < 0.8) continue;

      bitmap.ellipse(middle + out.x, middle + out.y, radius, radius, (x, y, u, v) => {
        const fromHeart = Math.hypot(x - middle, y - middle) / middle;
        return dither(ramp, 0.98 + 0.34 * ballLight(u, v) - 0.42 * fromHeart - 0.95 * age, x, y, 0);
      });
    }

    for (let spark = 0; spark < SPARKS && age < 0.7; spark++) {
      const angle = spark * 0.7 + hash(spark, size);
      const tip = polar(angle, (middle - 1) * (0.65 + 0.35 * spread));
      const tail = 0.72 + 0.4 * age;
      bitmap.line(
        middle + tip.x * tail,
        middle + tip.y * tail,
        middle + tip.x,
        middle + tip.y,
        dither(ramp, 1 - age * 0.5, 0, 0, 0),
      );
    }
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
