import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

/** Laser hands sweep the dial, one way and then the other, while the hours ring out. */
export const attack: AttackScript = {
  title: "Midnight",
  hint: "Keep time with the hands, or jump them",
  order: 4,
  health: 250,
  timeLimit: 40,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const hands = pick(2, 3, 5, 6);

    for (let way = 1; ; way = -way) {
      const spin = way * degrees(pick(13, 19, 22, 25));
      // One hand always starts a few seconds short of the ship.
      const noon = boss.aim() - spin * boss.between(2, 4.5);
      for (let hand = 0; hand < hands; hand++) {
        const angle = noon + (hand * TURN) / hands;
        boss.laser({ angle, spin, warn: seconds(1), burn: seconds(5.5), width: 12, offset: 34 });
      }
      yield* boss.charge(seconds(1));

      for (let hour = 0; hour < 6; hour++) {
        const chime = {
          count: pick(12, 24, 36, 48),
          angle: noon + hour * degrees(7),
          offset: 46,
          speed: 130,
        };
        boss.ring({ ...chime, look: "amber-needle", toSpeed: 58 });
        boss.ring({ ...chime, look: "violet-star", count: chime.count / 2, toSpeed: 42 });
        yield seconds(1);
      }
    }
  },
};
