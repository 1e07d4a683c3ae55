// Light as pixel art: halos in dithered bands of the palette's own shades.

import { dither } from "./bitmap";
import { mainColours } from "./main-colours";
import { CLEAR, type Colour, LETTER } from "./palette";
import { type Sheet, sheet } from "./sheet";

export const HUES = ["white", "cyan", "amber", "green", "pink", "violet"] as const;

export type Hue = (typeof HUES)[number];

/** Each from its rim to its heart. A dark shade adds little light. */
const RAMPS: Readonly<Record<Hue, readonly Colour[]>> = {
  white: ["spaceDark", "space", "spaceLight", "steelDark", "steel"],
  cyan: ["spaceDark", "cyanDeep", "cyanDark", "cyan"],
  amber: ["rustDeep", "amberDeep", "amberDark", "amber"],
  green: ["spaceDark", "greenDeep", "greenDark", "green"],
  pink: ["rustDeep", "pinkDeep", "pinkDark", "pink"],
  violet: ["spaceDark", "violetDeep", "violetDark", "violet"],
};

/** The radii that have a halo of their own. */
export const HALO_RADII: readonly number[] = [8, 12, 16, 24, 32, 48, 72];

/** The light that a sprite gives off wherever it is drawn in a game. */
export interface Glow {
  readonly hue: Hue;
  /** In pixels. */
  readonly radius: number;
}

export function glowing(source: Sheet, hue: Hue, radius: number): Sheet {
  return { ...source, glow: { hue, radius } };
}

export function hueOf(colour: Colour): Hue {
  if (colour === "red") return "pink";
  return colour.startsWith("rust") ? "amber" : (HUES.find((hue) => colour.startsWith(hue)) ?? "white");
}

/** That of its commonest colour. A white core does not count. */
export function hueOfSheet(source: Sheet): Hue {
  return (
    source.glow?.hue ??
    mainColours(source)
      .map(hueOf)
      .find((hue) => hue !== "white") ??
    "white"
  );
}

export function haloSheet(hue: Hue, radius: number): string {
  return `system/halo-${hue}-${radius}`;
}

export function halo(hue: Hue, radius: number): Sheet {
  const ramp = CLEAR + RAMPS[hue].map((colour) => LETTER[colour]).join("");

  return sheet(2 * radius, 2 * radius, 1, (bitmap) =>
    bitmap.rect(0, 0, 2 * radius, 2 * radius, (x, y) => {
      const nearness = 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius;
      return nearness > 0 ? dither(ramp, nearness * Math.sqrt(nearness) * 1.15, x, y) : CLEAR;
    }),
  );
}
