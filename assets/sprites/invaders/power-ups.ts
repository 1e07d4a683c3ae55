import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const FRAMES = 6;

/** A gilded case, so that all five read as something to catch, with a glint that crosses its rim. */
function capsule(emblem: string): Sheet {
  return sheet(17, 17, FRAMES, (bitmap, frame) => {
    bitmap.rect(1, 1, 15, 15, (x, y) => {
      const across = Math.abs(x - 8);
      const down = Math.abs(y - 8);
      if (across + down > 11) return undefined;
      if (Math.max(across, down) < 6 && across + down < 10) return LETTER.spaceDark;
      if (Math.abs(x + y - frame * 7) < 3) return LETTER.white;
      return dither("efgh", 1.1 - (x + y) / 32, x, y, 0);
    });
    copyGrid(bitmap, 5, 5, emblem);
    bitmap.outline();
  });
}

/** The shield's dome: a bright rim that light runs along, round a faint weave. */
const dome: Sheet = sheet(38, 28, FRAMES, (bitmap, frame) => {
  bitmap.ellipse(19, 19, 19, 19, (x, y, u, v) => {
    const reach = Math.hypot(u, v);
    const shimmer = Math.cos(3 * Math.atan2(v, u) - (frame / FRAMES) * 2 * Math.PI);
    if (reach > 0.93) return dither("jkl", 0.5 + shimmer / 2, x, y, 0);
    return reach > 0.78 && (x + y) % 2 === 0 ? LETTER.greenDeep : undefined;
  });
});

export const sheets: Sheets = {
  "capsule-rapid": capsule("...h... ..hhh.. .hg.gh. hg.h.gh ..hhh.. .hg.gh. hg...gh"),
  "capsule-spread": capsule("d..d..d d..d..d c..c..c .c.c.c. .b.b.b. ....... ..777.."),
  "capsule-lance": capsule("...7... ..777.. .l777l. kk.7.kk ...l... ...l... ...k..."),
  "capsule-seeker": capsule("..uqu.. .u.q.u. u.....u qq.7.qq u.....u .u.q.u. ..uqu.."),
  "capsule-shield": capsule("lllllll lkk7kkk lk777kj lkk7kkj .kkkkj. ..kkj.. ...j..."),
  "capsule-repair": capsule("lll.lll kkj.kkj ....... l.lll.l j.kkj.k ....... lll.lll"),
  "cannon-shield": dome,
};
