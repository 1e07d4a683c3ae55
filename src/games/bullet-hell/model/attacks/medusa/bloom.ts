import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  degrees,
  type Emitter,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

const PETALS: readonly BulletStyle[] = ["rose-rice", "amber-rice", "violet-rice"];

/** Strings of bullets curve apart and back together, and so draw the petals of a flower. Its stamen points at the ship. */
export const attack: AttackScript = {
  title: "Bloom",
  hint: "Slip between the petals",
  order: 3,
  health: 400,
  timeLimit: 40,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(5, 8, 10, 13);

    yield* boss.charge(seconds(0.6));
    for (let flower = 0; ; flower++) {
      const angle = boss.between(0, TURN);
      const look = PETALS[flower % PETALS.length] as BulletStyle;

      for (let bead = 0; bead < pick(7, 9, 10, 11); bead++) {
        for (const side of [1, -1]) {
          boss.ring({
            look,
            count,
            angle: angle - side * degrees(50),
            bend: side * degrees(112),
            speed: pick(62, 74, 78, 80),
            offset: 22,
          });
        }
        yield 7;
      }
      for (const speed of [52, 57, 62])
        boss.shoot({ look: "green-pellet", angle: boss.aim(), speed, offset: 22 });
      yield seconds(pick(0.9, 0.45, 0.3, 0.15));
    }
  },
};
