import { cos, degrees } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, MIDDLE, type Pattern } from "../../attack";
import type { Emitter } from "../../emitter";

/** Two spirals that cross into a lattice, and slowly wind the other way. */
export const attack: AttackScript = {
  title: "Mainspring",
  hint: "Two spirals, wound against each other",
  order: 2,
  health: 250,
  timeLimit: 35,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(3, 5, 6, 8);
    const pause = pick(11, 8, 7, 5);

    yield* boss.charge(seconds(0.6));
    for (let tick = 0, angle = 0; ; tick += pause) {
      angle += cos(tick / seconds(3.5)) * degrees(0.85) * pause;
      boss.ring({ look: "amber-rice", count, angle, speed: pick(60, 72, 78, 80), offset: 34 });
      boss.ring({ look: "rose-rice", count, angle: -angle * 0.7, speed: pick(44, 52, 56, 58), offset: 34 });
      yield pause;
    }
  },
};
