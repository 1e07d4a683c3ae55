import {
  type AttackScript,
  type Burst,
  type ByDifficulty,
  degrees,
  type Emitter,
  HIGH,
  type Pattern,
  seconds,
} from "../../attack-api";

/** Eggs drift out and hatch into fry, and each of the fry splits again. */
export const attack: AttackScript = {
  title: "Brood",
  hint: "Every egg hatches twice",
  order: 2,
  health: 390,
  timeLimit: 40,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const brood = pick(2, 3, 4, 5);
    const split = (fry: Burst): void =>
      boss.fan({
        ...fry,
        look: "rose-rice",
        count: brood,
        step: degrees(7),
        // One of them always keeps straight on.
        angle: fry.angle + (brood % 2 ? 0 : degrees(3.5)),
        speed: pick(46, 58, 64, 68),
      });
    const hatch = (egg: Burst): void =>
      boss.ring({
        ...egg,
        look: "green-star",
        angle: boss.aim(egg.from),
        count: pick(5, 8, 10, 12),
        speed: 44,
        toSpeed: 10,
        fuse: { ticks: seconds(1), burst: split },
      });

    for (let clutch = 0; ; clutch++) {
      yield* boss.charge(seconds(0.6));
      const fuse = { ticks: seconds(1.2), burst: hatch };
      boss.fan({
        look: "green-moon",
        count: 4 + (clutch % 2),
        step: degrees(54),
        speed: 170,
        toSpeed: 20,
        offset: 40,
        fuse,
      });
      yield seconds(pick(2.2, 1.4, 1.1, 0.8));
      boss.glideTo({ x: HIGH.x + boss.between(-90, 90), y: HIGH.y });
    }
  },
};
