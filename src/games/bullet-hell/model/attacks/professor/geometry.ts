import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  cos,
  type Emitter,
  HALF_TURN,
  LECTERN,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

const CHALKS: readonly BulletStyle[] = ["rose-pellet", "amber-pellet", "green-pellet", "chalk-pellet"];

/** Triangles, squares and their kin, which keep their shape as they grow. */
export const attack: AttackScript = {
  title: "Geometry",
  hint: "Wait for the sides to open out",
  order: 2,
  health: 330,
  timeLimit: 45,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const perShape = pick(42, 72, 102, 150);

    yield* boss.charge(seconds(0.6));
    for (let lesson = 0; ; lesson++) {
      const sides = 3 + (lesson % CHALKS.length);
      const look = CHALKS[lesson % CHALKS.length] as BulletStyle;
      const perSide = Math.round(perShape / sides);
      // Every other shape points a corner at the ship.
      const tilt = lesson % 2 ? boss.between(0, TURN) : boss.aim() + HALF_TURN / sides;

      for (let dot = 0; dot < perSide; dot++) {
        // A point on a flat side is further out than its middle by 1 / cos of the angle between them.
        const along = (dot / perSide - 0.5) * (TURN / sides);
        const reach = cos(HALF_TURN / sides) / cos(along);
        boss.ring({
          look,
          count: sides,
          angle: tilt + along,
          speed: pick(66, 78, 84, 88) * reach,
          offset: 50 * reach,
        });
      }
      yield seconds(pick(1.5, 1, 0.8, 0.6));
    }
  },
};
