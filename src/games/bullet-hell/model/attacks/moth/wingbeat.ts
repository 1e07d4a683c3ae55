import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  cos,
  type Emitter,
  HIGH,
  type Pattern,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

const DUSTS: readonly BulletStyle[] = ["green-rice", "violet-rice", "amber-rice"];
/** In pixels: the wing tips of a fresh outline. */
const SPAN = 30;

/** Each beat sheds the outline of its wings in dust, and blows all the older outlines one step on. */
export const attack: AttackScript = {
  title: "Wingbeat",
  hint: "The dust moves only on the beat",
  order: 1,
  health: 380,
  timeLimit: 40,
  post: { x: HIGH.x, y: 150 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const beat = seconds(pick(1.5, 1.15, 1, 0.85));
    const count = pick(38, 56, 74, 96);

    for (let flap = 0; ; flap++) {
      yield* boss.charge(beat - seconds(0.4));
      boss.cue("thud");

      for (let scale = 0, first = boss.aim(); scale < count; scale++) {
        const angle = first + (scale * TURN) / count;
        const reach = wingReach(angle);
        const guide = (dust: Bullet): void => {
          const left = Math.max(0, 1 - (dust.age % beat) / (beat * 0.85));
          dust.fly(angle, 820 * reach * left * left * (1 - left));
        };
        const shed = { angle, speed: 0, guide };
        boss.shoot({ ...shed, look: DUSTS[flap % DUSTS.length] as BulletStyle, offset: SPAN * reach });
        if (reach > 0.7) boss.shoot({ ...shed, look: "chalk-mote", offset: SPAN * reach - 9 });
      }
      yield seconds(0.4);
    }
  },
};

/** Four lobes, the upper pair the larger, as a fraction of the span. */
function wingReach(angle: number): number {
  const tilt = sin(angle);
  const lobe = Math.abs(sin(2 * angle + 0.35 * sin(4 * angle)));
  return 0.36 + 0.24 * Math.abs(cos(angle)) + (tilt < 0 ? 0.5 : 0.36) * lobe;
}
