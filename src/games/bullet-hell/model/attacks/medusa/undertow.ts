import {
  type AttackScript,
  type Burst,
  type ByDifficulty,
  degrees,
  type Emitter,
  HALF_TURN,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

/** Waves run out and die on the shore, then turn and drag back through the middle. One breaker runs on. */
export const attack: AttackScript = {
  title: "Undertow",
  hint: "The tide comes back. Look behind you",
  order: 5,
  health: 410,
  timeLimit: 45,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(16, 28, 36, 48);

    for (let way = 1; ; way = -way) {
      yield* boss.charge(seconds(0.7));
      const angle = boss.between(0, TURN);
      const ebb = (spent: Burst): void =>
        boss.shoot({
          look: "rose-rice",
          from: spent.from,
          angle: spent.angle + HALF_TURN + way * degrees(14),
          speed: 0,
          toSpeed: pick(48, 60, 66, 70),
          delay: seconds(0.6),
        });

      for (let wave = 0; wave < pick(4, 6, 6, 7); wave++) {
        const fuse = { ticks: seconds(2.3 - wave * 0.14), burst: ebb };
        boss.ring({ look: "violet-orb", count, angle, speed: 90, offset: 40, bend: way * degrees(20), fuse });
        yield seconds(0.14);
      }
      boss.fan({ look: "green-orb", count: 5, step: degrees(4), angle: boss.aim(), speed: 70, offset: 40 });
      yield seconds(pick(3.2, 2, 1.7, 1.4));
    }
  },
};
