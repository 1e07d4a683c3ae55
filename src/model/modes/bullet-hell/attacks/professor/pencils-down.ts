import { degrees, sin, TURN } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, LECTERN, type Pattern } from "../../attack";
import type { Burst, Emitter } from "../../emitter";

const STROKES = 24;
const STROKE_TICKS = 4;

/** A frantic scribble freezes in the air. Then every stroke turns on the ship, or near it. */
export const attack: AttackScript = {
  title: "Pencils Down",
  hint: "When they stop, see where they point",
  order: 4,
  health: 280,
  timeLimit: 40,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const turnOnShip = ({ from }: Burst): void =>
      boss.shoot({
        look: "rose-needle",
        from,
        angle: boss.aim(from) + boss.between(-1, 1) * degrees(34),
        speed: 0,
        toSpeed: pick(48, 62, 70, 76),
        delay: seconds(1),
      });

    for (;;) {
      yield* boss.charge(seconds(0.7));
      const tilt = boss.between(0, TURN);

      for (let stroke = 0; stroke < STROKES; stroke++) {
        const angle = tilt + sin(stroke / 3.2) * degrees(24);
        const fuse = { ticks: (STROKES - stroke) * STROKE_TICKS + seconds(0.5), burst: turnOnShip };
        boss.ring({ look: "chalk-needle", count: pick(3, 6, 8, 12), angle, speed: 96, offset: 40, fuse });
        yield STROKE_TICKS;
      }
      yield seconds(pick(3.6, 2.8, 2.3, 1.8));
    }
  },
};
