import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HIGH,
  type Pattern,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

/** Unbroken streams that wave like arms, and a slow sting sent down between them. */
export const attack: AttackScript = {
  title: "Tendrils",
  hint: "Sway with them",
  order: 1,
  health: 360,
  timeLimit: 40,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(7, 10, 12, 15);

    yield* boss.charge(seconds(0.6));
    const lean = boss.between(0, TURN);
    for (let beat = 0; ; beat++) {
      const angle = lean + sin(beat / 34) * degrees(26) + sin(beat / 7) * degrees(7);
      const look = beat % 8 < 6 ? "violet-rice" : "rose-rice";
      boss.ring({ look, count, angle, speed: pick(76, 90, 96, 100), offset: 40, sway: degrees(22) });
      if (beat % pick(40, 22, 16, 12) === 11) {
        boss.fan({
          look: "green-orb",
          count: pick(1, 3, 3, 5),
          step: degrees(14),
          angle: boss.aim(),
          speed: 64,
          offset: 40,
        });
      }
      yield pick(8, 6, 5, 4);
    }
  },
};
