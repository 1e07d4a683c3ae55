import { nebula } from "#engine/art/nebula";
import { type Sheets, sheet } from "#engine/art/sheet";

/** In the order of `SECTOR_BACKDROPS`. */
const GASES: readonly string[] = ["1EFGHI", "0KLMNO", "0RSTUV", "01EFiX", "01BC4D", "01EFYY"];
const [WIDTH, HEIGHT] = [264, 132];

export const sheets: Sheets = {
  /** A patch of each sky, for the sectors' cards. */
  "card-sky": sheet(WIDTH, HEIGHT, GASES.length, (bitmap, frame) =>
    nebula(WIDTH, HEIGHT, frame, GASES[frame] as string).paint(bitmap, 0),
  ),
};
