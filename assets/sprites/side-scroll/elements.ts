// Fire, water and flying stone.

import { ballLight, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const FIRE = ".nrfgh7";
const WATER = ".bcd7";
const TURN: number = 2 * Math.PI;

/** Tongues of noise climb through a teardrop, once round in all the frames. */
function flame(width: number, height: number): Sheet {
  return sheet(width, height, 6, (bitmap, frame) => {
    bitmap.fill((x, y) => {
      const up = 1 - y / height;
      const girth = (width / 2) * Math.min(0.55 + 2.5 * up, 1.2 - 0.55 * up);
      const tongues = noise(x / 3.5, y / 8 + frame / 2, 3, 64, 3) - 0.5;
      const core = 1 - Math.abs(x + 0.5 - width / 2) / girth;
      return dither(FIRE, 1.1 * core - 1.1 * up * up + tongues * (0.3 + 0.9 * up), x, y, 0);
    });
  });
}

const meteor: Sheet = sheet(30, 46, 4, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    const behind = (36 - y) / 36;
    const core = 1 - Math.abs(x - 10.5 - 12 * behind) / (11 - 8 * behind);
    const isInHalo = y <= 36 || Math.hypot(x - 10.5, y - 35.5) < 10;
    const tongues = noise((x + y / 3) / 2.5, y / 9 + frame / 2, 5, 64, 2) - 0.5;
    return isInHalo ? dither(FIRE, 1.2 * core - 1.1 * behind + 0.7 * tongues, x, y, 0) : undefined;
  });
  bitmap.ellipse(11, 36, 8, 8, LETTER.rustDeep);
  bitmap.ellipse(11, 36, 7, 7, (x, y, u, v) =>
    dither("vwxyg", 0.35 + 0.35 * v - 0.2 * u + 0.7 * (noise(x / 2.5, y / 2.5, 2) - 0.5), x, y, 0),
  );
});

/** Its craters and glowing cracks turn while the light stays where it is. */
const boulder: Sheet = sheet(24, 24, 24, (bitmap, frame) => {
  const angle = (TURN * frame) / 24;
  bitmap.ellipse(12, 12, 11, 11, (x, y, u, v) => {
    const across = u * Math.cos(angle) + v * Math.sin(angle);
    const down = v * Math.cos(angle) - u * Math.sin(angle);
    const crust = noise(across * 1.9 + 5, down * 1.9 + 5, 8);
    if (Math.abs(crust - 0.5) < 0.04) return u + v < 0 ? LETTER.amberLight : LETTER.amber;
    return dither("vwxy", 0.1 + ballLight(u, v) + (crust > 0.5 ? 0.05 : -0.15), x, y, 0.3);
  });
  bitmap.outline();
});

const jet: Sheet = sheet(22, 16, 4, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    const streaks = noise(x / 1.5, y / 8 + frame / 2, 4, 64, 2) - 0.5;
    return dither(WATER, 1.25 * (1 - Math.abs(x - 10.5) / 10) + 0.8 * streaks - 0.15, x, y, 0);
  });
});

const spray: Sheet = sheet(36, 20, 4, (bitmap, frame) => {
  for (let drop = 0; drop < 16; drop++) {
    const age = (hash(drop, 0) + frame / 4) % 1;
    const x = 18 + (hash(drop, 1) - 0.5) * (10 + 22 * age);
    const size = 4 - 3 * age;
    bitmap.ball(x, 15 - 30 * age * (1 - 0.7 * age), size, size, "cd7");
  }
});

export const sheets: Sheets = {
  flame: glowing(flame(20, 46), "amber", 48),
  sputter: glowing(flame(10, 11), "amber", 16),
  meteor: glowing(meteor, "amber", 48),
  boulder,
  jet,
  spray: glowing(spray, "cyan", 24),
};
