import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  degrees,
  type Emitter,
  GOLDEN_ANGLE,
  LECTERN,
  type Pattern,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

const SEEDS: readonly BulletStyle[] = ["amber-rice", "rose-rice", "violet-rice"];

/** Seeds set at the golden angle, as in a sunflower. Spirals appear that nobody fired, and chalk flies at whoever dozes. */
export const attack: AttackScript = {
  title: "Golden Ratio",
  hint: "The final examination",
  order: 6,
  health: 440,
  timeLimit: 60,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const seedsPerTick = pick(0.7, 1.4, 2.3, 3.5);
    const tilt = boss.between(0, TURN);
    let sown = 0;

    yield* boss.charge(seconds(1));
    for (let tick = 0; ; tick++) {
      for (; sown < tick * seedsPerTick; sown++) {
        // Seeds 21 apart lie along one spiral, so this colours the spirals.
        const look = SEEDS[Math.floor((((sown * 8) % 21) / 21) * SEEDS.length)] as BulletStyle;
        boss.shoot({
          look,
          angle: tilt + sown * GOLDEN_ANGLE,
          speed: 84,
          toSpeed: 46,
          offset: 44,
          bend: sin(tick / seconds(2.5)) * degrees(30),
        });
      }
      if (tick % seconds(4) === seconds(2))
        boss.shoot({ look: "chalk-needle", angle: boss.aim(), speed: 64, offset: 44 });
      yield 1;
    }
  },
};
