import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

/** Two dashed spirals, which turn opposite ways and cross into a lattice. The escapement ticks at the ship. */
export const attack: AttackScript = {
  title: "Mainspring",
  hint: "Two spirals, wound against each other",
  order: 2,
  health: 240,
  timeLimit: 35,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(3, 4, 5, 7);
    const beads = pick(4, 6, 6, 7);
    let angle = boss.between(0, TURN);

    yield* boss.charge(seconds(0.6));
    for (let dash = 1; ; dash++) {
      for (let bead = 0; bead < beads; bead++, angle += degrees(3)) {
        boss.ring({ look: "amber-rice", count, angle, speed: pick(54, 66, 72, 76), offset: 46 });
        boss.ring({ look: "rose-rice", count, angle: -angle, speed: pick(44, 54, 59, 62), offset: 46 });
        yield 3;
      }
      if (dash % 6 === 0) boss.shoot({ look: "violet-star", angle: boss.aim(), speed: 60, offset: 46 });
      const skipped = pick(8, 5, 4, 3);
      angle += (skipped + boss.between(0, 1)) * degrees(3);
      yield skipped * 3;
    }
  },
};
