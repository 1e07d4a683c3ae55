import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  type Emitter,
  HIGH,
  MOTH_LANTERNS,
  type Pattern,
  seconds,
} from "../../attack-api";

const DUSTS: readonly BulletStyle[] = ["green-rice", "violet-rice", "amber-rice"];

/** Each beat sheds an arc of scales from either wing, and blows all the older arcs one step on. */
export const attack: AttackScript = {
  title: "Wingbeat",
  hint: "The dust moves only on the beat",
  order: 1,
  health: 420,
  timeLimit: 40,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const beat = seconds(pick(1.5, 1.15, 1, 0.85));
    const count = pick(15, 26, 34, 44);
    const gust = (bullet: Bullet): void => {
      const left = Math.max(0, 1 - (bullet.age % beat) / (beat * 0.7));
      bullet.fly(bullet.angle, 800 * left * left * (1 - left));
    };

    for (let flap = 0; ; flap++) {
      yield* boss.charge(beat - seconds(0.4));
      boss.cue("thud");

      for (const lantern of MOTH_LANTERNS) {
        const from = { x: boss.x + lantern.x, y: boss.y + lantern.y };
        const shed = { from, count, angle: boss.aim(from), speed: 0, guide: gust, faint: seconds(0.25) };
        boss.ring({ ...shed, look: DUSTS[flap % DUSTS.length] as BulletStyle, offset: 18 });
        boss.ring({ ...shed, look: "chalk-mote", offset: 8 });
      }
      yield seconds(0.4);
    }
  },
};
