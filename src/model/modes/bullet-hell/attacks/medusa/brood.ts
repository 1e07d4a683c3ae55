import { degrees } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, HIGH, type Pattern } from "../../attack";
import type { Burst, Emitter } from "../../emitter";

/** Eggs drift out and hatch into fry, and each of the fry splits again. */
export const attack: AttackScript = {
  title: "Brood",
  hint: "Every egg hatches twice",
  order: 2,
  health: 320,
  timeLimit: 35,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const split = (fry: Burst): void =>
      boss.fan({
        ...fry,
        look: "rose-pellet",
        count: pick(2, 3, 4, 5),
        step: degrees(24),
        speed: pick(46, 56, 62, 66),
      });
    const hatch = (egg: Burst): void =>
      boss.ring({
        ...egg,
        look: "green-star",
        count: pick(5, 7, 9, 11),
        speed: 90,
        toSpeed: 16,
        fuse: { ticks: seconds(0.9), burst: split },
      });

    for (let clutch = 0; ; clutch++) {
      yield* boss.charge(seconds(0.6));
      const fuse = { ticks: seconds(1.2), burst: hatch };
      boss.fan({
        look: "green-moon",
        count: 4 + (clutch % 2),
        step: degrees(52),
        speed: 210,
        toSpeed: 24,
        fuse,
      });
      boss.glideTo({ x: HIGH.x + boss.between(-90, 90), y: HIGH.y });
      yield seconds(pick(2.2, 1.5, 1.2, 0.9));
    }
  },
};
