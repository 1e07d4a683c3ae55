import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  type Emitter,
  fromMiddle,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

const ROWS = 16;
const THREADS: readonly BulletStyle[] = ["rose-pellet", "violet-pellet", "amber-pellet"];

/** Each ring has a stitch wherever the last had one on just one side, which knits triangles within triangles. */
export const attack: AttackScript = {
  title: "Lace",
  hint: "Rest in the holes, and slip between the stitches",
  order: 3,
  health: 610,
  timeLimit: 50,
  pictureAt: 6,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const repeats = pick(3, 5, 6, 8);
    const speed = pick(44, 50, 52, 54);

    for (let doily = 0; ; doily++) {
      yield* boss.charge(seconds(0.6));
      const start = boss.aim();
      let stitches: number[] = [1];

      for (let row = 0; row < ROWS; row++) {
        for (const [place, stitch] of stitches.entries()) {
          if (stitch === 0) continue;
          const angle = start + (fromMiddle(place, stitches.length) * TURN) / repeats / (ROWS + 2);
          const knot = { count: repeats, angle, speed };
          boss.ring({ ...knot, look: THREADS[doily % THREADS.length] as BulletStyle, offset: 50 });
          boss.ring({ ...knot, look: "chalk-mote", offset: 45 });
        }
        const above = stitches;
        stitches = [...above, 0].map((stitch, place) => stitch ^ (above[place - 1] ?? 0));
        yield pick(14, 11, 10, 9);
      }
    }
  },
};
