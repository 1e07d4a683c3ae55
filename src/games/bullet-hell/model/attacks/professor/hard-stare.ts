import {
  type AttackScript,
  type ByDifficulty,
  type Emitter,
  LECTERN,
  type Pattern,
  PROFESSOR_EYES,
  QUARTER_TURN,
  seconds,
} from "../../attack-api";

/** His eyes burn a line through the ship, and flights of arrowheads peel off it sideways. */
export const attack: AttackScript = {
  title: "Hard Stare",
  hint: "Do not be where he is looking",
  order: 3,
  health: 310,
  timeLimit: 45,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const warn = seconds(pick(1.2, 0.9, 0.75, 0.6));
    const spacing = pick(66, 44, 34, 26);

    for (;;) {
      const eyes = PROFESSOR_EYES.map(({ x, y }) => ({ x: boss.x + x, y: boss.y + y }));
      const stares = eyes.map((from) => ({ from, angle: boss.aim(from) }));
      for (const stare of stares) boss.laser({ ...stare, warn, burn: seconds(0.5), width: 9 });
      yield* boss.charge(warn);

      for (const [eye, { from, angle }] of stares.entries()) {
        const flinch = { angle: angle + (eye ? -QUARTER_TURN : QUARTER_TURN), speed: 0, delay: seconds(0.6) };

        for (let reach = 50 + boss.between(0, spacing); reach < 420; reach += spacing) {
          // The further from an arrowhead's tip, the further behind.
          for (let barb = -2; barb <= 2; barb++) {
            const spot = boss.toward(angle, reach + barb * 3.5, from);
            boss.shoot({
              ...flinch,
              look: eye ? "rose-rice" : "amber-rice",
              from: spot,
              offset: -5 * Math.abs(barb),
              toSpeed: 26 + reach / 7,
            });
          }
        }
      }
      yield seconds(pick(1.4, 0.8, 0.6, 0.45));
    }
  },
};
