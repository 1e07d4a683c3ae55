import { noise } from "#engine/art/noise";
import { type Ground, planet } from "#engine/art/planet";
import type { Sheet, Sheets } from "#engine/art/sheet";

/** A world as the ending shows it, mottled in patches that are so many times wider than tall. */
function globe(ramp: string, air: string, stretch: number): Sheet {
  const ground = (x: number, y: number): Ground => [
    ramp,
    0.45 *
      (noise(9 + (7 * x) / stretch, 9 + 7 * y, 4) + noise(20 + (17 * x) / stretch, 20 + 17 * y, 8) - 1.1),
  ];
  return planet({ radius: 30, ground, air });
}

export const sheets: Sheets = {
  "globe-moon": globe("134567", "2345", 1),
  "globe-mars": globe("1vwxyg", "vwxy", 2),
  "globe-europa": globe("1abcd7", "abcd", 5),
  "globe-rift": globe("1stuq7", "stuq", 0.5),
};
