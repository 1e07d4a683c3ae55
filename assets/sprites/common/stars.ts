import { hash } from "#engine/art/noise";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const FAR_SIZE = 256;

const far: Sheet = sheet(FAR_SIZE, FAR_SIZE, 1, (bitmap) => {
  for (let star = 0; star < 110; star++) {
    bitmap.set(hash(star, 0) * FAR_SIZE, hash(star, 1) * FAR_SIZE, "33344a5s".charAt(star % 8));
  }
});

export const sheets: Sheets = { "stars-far": far };
