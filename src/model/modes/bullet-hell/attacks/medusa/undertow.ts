import { degrees, HALF_TURN } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, MIDDLE, type Pattern } from "../../attack";
import type { Burst, Emitter } from "../../emitter";

/** Waves run out and die on the shore, then turn and drag back through the middle. */
export const attack: AttackScript = {
  title: "Undertow",
  hint: "The tide comes back. Look behind you",
  order: 5,
  health: 340,
  timeLimit: 40,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(18, 30, 40, 54);

    for (let way = 1; ; way = -way) {
      yield* boss.charge(seconds(0.7));
      const ebb = ({ from, angle }: Burst): void =>
        boss.shoot({
          look: "rose-rice",
          from,
          angle: angle + HALF_TURN + way * degrees(24),
          speed: 0,
          toSpeed: pick(48, 60, 66, 70),
          delay: seconds(0.5),
        });

      for (let wave = 0; wave < pick(3, 4, 4, 5); wave++) {
        const fuse = { ticks: seconds(2.6 - wave * 0.25), burst: ebb };
        boss.ring({
          look: "violet-orb",
          count,
          angle: way * wave * degrees(3),
          speed: pick(84, 90, 92, 94),
          offset: 24,
          bend: way * degrees(18),
          fuse,
        });
        yield seconds(0.12);
      }
      yield seconds(pick(2.8, 2, 1.6, 1.2));
    }
  },
};
