import {
  type AttackScript,
  type Burst,
  type ByDifficulty,
  cos,
  degrees,
  type Emitter,
  LECTERN,
  type Pattern,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

const STROKES = 24;
const STROKE_TICKS = 4;

/** A frantic scribble freezes in the air. Then every stroke turns on the ship, or near it. */
export const attack: AttackScript = {
  title: "Pencils Down",
  hint: "When they stop, see where they point",
  order: 4,
  health: 330,
  timeLimit: 45,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const toSpeed = pick(48, 62, 70, 76);

    for (;;) {
      yield* boss.charge(seconds(0.7));
      const tilt = boss.between(0, TURN);

      for (let stroke = 0; stroke < STROKES; stroke++) {
        const slant = cos(stroke / 3.2) * degrees(20);
        const burst = ({ from }: Burst): void =>
          boss.shoot({
            look: "rose-needle",
            from,
            angle: boss.aim(from) + slant,
            speed: 0,
            toSpeed,
            delay: seconds(1),
          });

        const fuse = { ticks: (STROKES - stroke) * STROKE_TICKS + seconds(0.4), burst };
        const angle = tilt + sin(stroke / 3.2) * degrees(20);
        boss.ring({ look: "chalk-needle", count: pick(4, 7, 11, 16), angle, speed: 108, offset: 44, fuse });
        yield STROKE_TICKS;
      }
      yield seconds(pick(3.8, 3, 2.4, 1.8));
    }
  },
};
