import { scatter } from "../../../src/art/noise";
import { type Sheet, type Sheets, sheet } from "../../../src/art/sheet";

const FAR_SIZE = 256;
/** Not a multiple of the far layer's size, so that the two never repeat together. */
const NEAR_SIZE = 200;

const far: Sheet = sheet(FAR_SIZE, FAR_SIZE, 1, (bitmap) => {
  for (let star = 0; star < 110; star++) {
    bitmap.set(scatter(star, 0) * FAR_SIZE, scatter(star, 1) * FAR_SIZE, "33344a5s".charAt(star % 8));
  }
});

/** Its stars take turns to twinkle. */
const near: Sheet = sheet(NEAR_SIZE, NEAR_SIZE, 3, (bitmap, frame) => {
  for (let star = 0; star < 9; star++) {
    const x = 2 + Math.floor(scatter(star, 2) * (NEAR_SIZE - 4));
    const y = 2 + Math.floor(scatter(star, 3) * (NEAR_SIZE - 4));
    const shines = star % 6 === frame;

    if (shines) {
      bitmap.line(x - 1, y, x + 1, y, "4");
      bitmap.line(x, y - 1, x, y + 1, "4");
    }
    bitmap.set(x, y, shines ? "6" : "5");
  }
});

export const sheets: Sheets = { "stars-far": far, "stars-near": near };
