import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb } from "#engine/art/creatures";
import { LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** A ball with a sign on it, and a spark that runs round its rim. */
function capsule(ramp: string, sign: string): Sheet {
  const paint = (bitmap: Bitmap, frame: number): void => {
    const angle = ((frame + 0.5) * Math.PI) / 2;
    bulb(bitmap, [11, 11], [10, 10], ramp);
    bitmap.ellipse(11, 11, 7.4, 7.4, LETTER.spaceDark);
    copyGrid(bitmap, 6, 6, sign);
    bitmap.rect(
      10 + Math.round(8.5 * Math.cos(angle)),
      10 + Math.round(8.5 * Math.sin(angle)),
      2,
      2,
      LETTER.white,
    );
  };
  return sheet(22, 22, 4, paint);
}

const shield: Sheet = sheet(36, 36, 4, (bitmap, frame) =>
  bitmap.ellipse(18, 18, 17, 17, (x, y, u, v) => {
    const out = Math.hypot(u, v);
    if (out > 0.92)
      return dither("jkl", 0.5 + 0.5 * Math.sin(3 * Math.atan2(v, u) + (frame * Math.PI) / 2), x, y, 0);
    return out > 0.78 && (x + y) % 2 === 0 ? LETTER.greenDeep : undefined;
  }),
);

/** One plate of sudden death's doors, in warning stripes. */
const door: Sheet = sheet(8, 36, 1, (bitmap) =>
  bitmap.fill((x, y) => {
    if (y < 3) return "064".charAt(y);
    if (y > 32) return "430".charAt(y - 33);
    return (x + y) % 8 < 4 ? LETTER.pinkDeep : LETTER.space;
  }),
);

export const sheets: Sheets = {
  "capsule-shield": capsule(
    "ijkl",
    `.llllllll. .l7lkkkkk. .llllkkkk. .llllkkkk. .llllkkkk. .kkkkjjjj. ..kkkjjj.. ..kkkjjj.. ...kkjj... ....kj....`,
  ),
  "capsule-lance": capsule(
    "stuq",
    `....77.... ...777q... ..7777qq.. .77.7q.qq. ....7q.... ...77qq... ..7.7q.q.. ....qu.... ....qu.... ....uu....`,
  ),
  "capsule-burst": capsule(
    "4567",
    `....77.... .h..77..h. ..h.hh.h.. ...h77h... 77h7777h77 77h7777h77 ...h77h... ..h.hh.h.. .h..77..h. ....77....`,
  ),
  shield,
  door,
};
