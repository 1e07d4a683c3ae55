import { QUARTER_TURN, sin } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, LECTERN, type Pattern } from "../../attack";
import { PROFESSOR_EYES } from "../../bosses";
import type { Emitter } from "../../emitter";

/** His eyes burn a line through the ship, and the line leaves sparks that creep off it sideways. */
export const attack: AttackScript = {
  title: "Hard Stare",
  hint: "Do not be where he is looking",
  order: 3,
  health: 270,
  timeLimit: 40,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const warn = seconds(pick(1.2, 0.9, 0.75, 0.6));
    const spacing = pick(46, 28, 20, 13);

    for (;;) {
      const eyes = PROFESSOR_EYES.map(({ x, y }) => ({ x: boss.x + x, y: boss.y + y }));
      const stares = eyes.map((from) => ({ from, angle: boss.aim(from) }));
      for (const stare of stares) boss.laser({ ...stare, warn, burn: seconds(0.5), width: 9 });
      yield* boss.charge(warn);

      for (const [eye, { from, angle }] of stares.entries()) {
        for (let reach = 40 + (eye * spacing) / 2; reach < 400; reach += spacing) {
          const spark = {
            from: boss.toward(angle, reach, from),
            speed: 0,
            toSpeed: 34 + sin(reach / 30) * 12,
            delay: seconds(0.6),
          };
          boss.ring({
            ...spark,
            look: eye ? "rose-rice" : "amber-rice",
            count: 2,
            angle: angle + QUARTER_TURN,
          });
        }
      }
      yield seconds(pick(1.5, 0.9, 0.7, 0.5));
    }
  },
};
