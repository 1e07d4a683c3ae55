import { type Bitmap, dither } from "./bitmap";
import { hash, noise } from "./noise";
import { type Sheet, sheet } from "./sheet";

/** Half a mountain's width at a drop below its summit, in pixels. `kind`, from 0 to 1, tells one from another. */
export type Profile = (drop: number, kind: number) => number;

export const PROFILES: Readonly<Record<"dome" | "peak" | "mesa" | "shard", Profile>> = {
  dome: (drop: number, kind: number): number => Math.sqrt(drop) * (5 + 4 * kind) + drop * 1.1,
  peak: (drop: number, kind: number): number => 1 + drop * (0.8 + 0.5 * kind) + drop * drop * 0.008,
  mesa: (drop: number, kind: number): number =>
    5 + 34 * kind + Math.min(drop, 3) + drop * 0.14 + Math.max(0, drop - 30) * 1.3,
  shard: (drop: number, kind: number): number =>
    Math.min(drop * 0.7, 4 + 8 * kind + drop * 0.16) + Math.max(0, drop - 50) * 0.7,
};

/** How far gullies carry light and shade across the spine, as a fraction of the half width. */
const GULLY_REACH = 0.65;

export interface Range {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  readonly profile: Profile;
  /** From the mist at the foot to the sunlit edge. */
  readonly ramp: string;
  /** Pixels sideways for each pixel of height. */
  readonly lean?: number;
  /** How strongly level beds of rock show, from 0 to 1. */
  readonly strata?: number;
}

/** A range that tiles sideways. Its foot dissolves into the ramp's first colour, which can go on below it. */
export function mountains(range: Range): Sheet {
  const { width, height, count, ramp } = range;

  return sheet(width, height, 1, (bitmap) => {
    // Nearest first, so that no hidden pixel is shaded.
    for (let index = count - 1; index >= 0; index--) {
      const x = ((index * 0.618 + hash(index, width) * 0.08) % 1) * width;
      paintMountain(bitmap, range, x, Math.floor((index / count) ** 0.8 * height * 0.66), index + width);
    }
    for (let x = 0; x < width; x++) {
      const rise = 4 + 26 * noise((x * 9) / width, 0, width, 9) + 4 * noise((x * 60) / width, 1, width, 60);
      bitmap.rect(x, height - rise, 1, rise, (_x, y) =>
        bitmap.codes[y * width + x] ? undefined : ramp.charAt(0),
      );
    }
  });
}

function paintMountain(bitmap: Bitmap, range: Range, summitX: number, summitY: number, seed: number): void {
  const { width, height, profile, ramp, lean = 0, strata = 0 } = range;
  const kind = hash(seed, 1);

  for (let y = summitY; y < height; y++) {
    const drop = y - summitY;
    const half = profile(drop + 0.3, kind);
    const centre = summitX - drop * lean * (kind * 2 - 0.6);
    const crag = (side: number): number => (noise(drop / 6, side, seed) - 0.5) * Math.min(half * 0.5, 11);
    const left = Math.round(centre - half + crag(0));
    const right = centre + half + crag(1);
    const spine = (noise(drop / 13, 2, seed) - 0.4) * half * 0.6 + crag(3);
    const clearness = Math.min(1, (1.5 * (height - 8 - y)) / height);
    const bed = strata * (noise(y / 2.5, 4, width) - 0.5);

    const rim = drop === 0 ? right : Math.min(centre, left + 1 + half - profile(drop - 1, kind));

    for (let x = left; x < right; x++) {
      const column = (x + width) % width;
      if (bitmap.codes[y * width + column]) continue;

      const offSpine = (x - centre - spine) / half;
      const isNearSpine = Math.abs(offSpine) < GULLY_REACH;
      const gully = isNearSpine ? (noise(offSpine * 5 + 20, drop / 34, seed) * 2 - 1) * GULLY_REACH : 0;
      const light = x < rim ? 1 : bed + (offSpine + gully < 0 ? 0.72 : 0.3);
      bitmap.set(column, y, dither(ramp, light * clearness, x, y, 0.35));
    }
  }
}
