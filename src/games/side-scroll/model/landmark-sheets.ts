import { sheets as frozenPlume } from "#assets/sprites/landmarks/frozen-plume";
import { sheets as gantry } from "#assets/sprites/landmarks/gantry";
import { sheets as greatJellyfish } from "#assets/sprites/landmarks/great-jellyfish";
import { sheets as hourglass } from "#assets/sprites/landmarks/hourglass";
import { sheets as icebreaker } from "#assets/sprites/landmarks/icebreaker";
import { sheets as lighthouse } from "#assets/sprites/landmarks/lighthouse";
import { sheets as mine } from "#assets/sprites/landmarks/mine";
import { sheets as moon } from "#assets/sprites/landmarks/moon";
import { sheets as rift } from "#assets/sprites/landmarks/rift";
import { sheets as sandShip } from "#assets/sprites/landmarks/sand-ship";
import { sheets as stoneFace } from "#assets/sprites/landmarks/stone-face";
import type { Sheet, Sheets } from "#engine/art/sheet";

/** Listed and not found by a glob, so that the model needs no bundler. A test sees that none is missing. */
const FILES: readonly Sheets[] = [
  frozenPlume,
  gantry,
  greatJellyfish,
  hourglass,
  icebreaker,
  lighthouse,
  mine,
  moon,
  rift,
  sandShip,
  stoneFace,
];

/** Every sheet that is painted in `assets/sprites/landmarks/` can be placed in a level by its name. */
export const LANDMARK_SHEETS: ReadonlyMap<string, Sheet> = new Map(FILES.flatMap(Object.entries));
