import { cellAt } from "#engine/art/cells";
import { craterLight } from "#engine/art/craters";
import { clouds, noise } from "#engine/art/noise";
import { type Ground, type Planet, planet } from "#engine/art/planet";
import { RAMP } from "#engine/art/ramps";
import type { Sheet, Sheets } from "#engine/art/sheet";

/** Ovals (x, y and two radii) that run together into Africa, Arabia, Europe and the Americas. */
const CONTINENTS: readonly (readonly [number, number, number, number])[] = [
  [0.06, -0.1, 0.23, 0.14],
  [0.19, 0.13, 0.13, 0.25],
  [0.42, -0.17, 0.1, 0.09],
  [0.36, -0.46, 0.38, 0.14],
  [-0.45, 0.12, 0.16, 0.13],
  [-0.46, 0.33, 0.08, 0.22],
  [-0.6, -0.42, 0.2, 0.2],
];

/** Long streaks of weather, wound up around one storm. */
function cloudCover(x: number, y: number): number {
  const u = x + 0.24;
  const v = y + 0.3;
  const twist = 0.35 + 2.6 / (1 + 40 * (u * u + v * v));
  const along = u * Math.cos(twist) - v * Math.sin(twist);
  const across = u * Math.sin(twist) + v * Math.cos(twist);
  return (
    0.66 * noise(along * 3.5 + 20, across * 11 + 20, 12) + 0.3 * noise(along * 10 + 30, across * 34 + 60, 2)
  );
}

function earthGround(x: number, y: number): Ground {
  const relief = noise(x * 17, y * 17, 5);
  const cloud = cloudCover(x, y) + 0.14 * relief;
  if (cloud > 0.7) return ["1AB5667", cloud > 0.76 ? 0.12 : -0.1];

  let land = 0;
  for (const oval of CONTINENTS) {
    land = Math.max(land, 2 - ((x - oval[0]) / oval[2]) ** 2 - ((y - oval[1]) / oval[3]) ** 2);
  }
  const shade = cloud > 0.67 ? -0.12 : 0;
  if (land + relief < 1.35) return ["1AFYYYZ", shade + 0.08 + land * 0.16];
  const isDesert = Math.abs(y + 0.15) + relief * 0.1 < 0.15;
  return [isDesert ? "1A2COPQ" : "1EGiXX", shade + relief * 0.2 - 0.1];
}

function earth(radius: number): Sheet {
  return planet({ radius, ground: earthGround, air: "AFYZd" });
}

/** Belts of cloud that bend around one great storm. */
function belted(belts: string, zones: string, storm: string): Planet["ground"] {
  return (x: number, y: number): Ground => {
    const eye = Math.sqrt(((x + 0.14) / 0.15) ** 2 + ((y - 0.2) / 0.08) ** 2);
    if (eye < 1) return [storm, 0.14 * Math.cos(eye * 8) - 0.1];

    const latitude = (y + x * 0.14) / (1 + x * x + y * y) + (noise(x * 11, y * 18, 4) - 0.5) * 0.028;
    const belt = noise(latitude * 21 + 40, 0, 6) + Math.max(0, 1.5 - eye);
    return [belt > 0.5 ? zones : belts, (noise(latitude * 60 + 60, x * 2, 8) - 0.5) * 0.3];
  };
}

function cratered(ramp: string, seed: number): Planet["ground"] {
  return (x: number, y: number): Ground => {
    const craters = craterLight(x * 2.6, y * 2.6, seed, 0.7) || craterLight(x * 7, y * 7, seed, 0.45) * 0.7;
    return [ramp, craters * 0.36 - (clouds(x * 3, y * 3, seed) > 0.54 ? 0.18 : 0)];
  };
}

/** Plates of crust, with another colour in the seams. */
function cracked(crust: string, seams: string): Planet["ground"] {
  return (x: number, y: number): Ground => {
    const warp = noise(x * 13, y * 13, 21);
    const { inset, kind } = cellAt(x * 4 + warp * 0.3 + 9, y * 4 + warp * 0.3 + 9, 5);
    return inset < 0.07 ? [seams, 0.2 - inset * 6] : [crust, kind * 0.25 + warp * 0.12 - 0.2];
  };
}

export const sheets: Sheets = {
  "earth-near": earth(98),
  earth: earth(70),
  "earth-far": earth(34),
  jupiter: planet({ radius: 92, ground: belted("EFLMNOP", "EFMOPQQ", "ELMNOx"), air: RAMP.ice }),
  mars: planet({ radius: 84, ground: cratered("0KLMwxxy", 5), air: "KLNOP" }),
  "moon-full": planet({ radius: 29, ground: cratered("A3C4D5667", 2) }),
  "mars-far-off": planet({ radius: 32, ground: cratered("0KLMwxxy", 5), air: "KLNOP" }),
  "jupiter-far-off": planet({ radius: 17, ground: belted("EFLMNOP", "EFMOPQQ", "ELMNOx") }),
  europa: planet({ radius: 30, ground: cracked("EGHIJ6d", "ELNOP"), air: "EGIJ" }),
  "moon-grey": planet({ radius: 30, ground: cratered("1A2B3C4D5", 2) }),
  "moon-small": planet({ radius: 11, ground: cratered("1A2B3C4D", 9) }),
  phobos: planet({ radius: 42, ground: cratered("KLMNOP", 3) }),
  deimos: planet({ radius: 15, ground: cratered("KLMOPQ", 7) }),
  "ringed-dust": planet({ radius: 24, ground: belted("KLMNO", "KLNOP", "KLNOP"), ring: RAMP.brass }),
  "ringed-teal": planet({
    radius: 58,
    ground: belted("0EFGHI", "0EGHIJ", "0EFGH"),
    ring: "EFGHC4",
    air: "EFHI",
  }),
  "world-molten": planet({ radius: 66, ground: cracked("0KLMNO", "MNex"), air: "KLNO" }),
  "world-dusk": planet({ radius: 60, ground: cratered("0RSTUVW", 11), air: "RSUV" }),
  "world-amber": planet({
    radius: 104,
    ground: belted("0KLMNO", "0KLNOP", "0KLwe"),
    air: "KLMef",
    sun: [0.6, 0.72],
  }),
  "world-cyan": planet({
    radius: 104,
    ground: cratered("0EFGHIJ", 14),
    air: "EFGab",
    sun: [-0.6, -0.72],
  }),
};
