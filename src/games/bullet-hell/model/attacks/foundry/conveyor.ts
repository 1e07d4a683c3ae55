import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HALF_TURN,
  HIGH,
  type Pattern,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
} from "../../attack-api";

/** In pixels. The belts fill the arena from top to bottom, and each carries ingots as wide as itself. */
const BELT = 45;
const BEAD = 9;
const BELTS: number = STAGE_HEIGHT / BELT;
const OUTSIDE = 30;

/** Rows of ingots ride belts that run opposite ways. The whole line is drawn before it starts. */
export const attack: AttackScript = {
  title: "Conveyor",
  hint: "Ride a belt, and step across at the gaps",
  order: 1,
  health: 220,
  timeLimit: 35,
  pictureAt: 3,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (let belt = 0; belt < BELTS; belt++) boss.also(runBelt(boss, pick, belt));

    for (;;) {
      yield seconds(pick(3.4, 1.6, 1.2, 0.9));
      yield* boss.charge(seconds(0.6));
      boss.fan({
        look: "chalk-star",
        count: pick(1, 3, 5, 7),
        step: degrees(20),
        angle: boss.aim(),
        speed: 70,
        offset: 40,
      });
    }
  },
};

function* runBelt(boss: Emitter, pick: ByDifficulty, belt: number): Pattern {
  const isLeftward = belt % 2 === 1;
  const speed = pick(30, 42, 48, 54) * boss.between(0.85, 1.15);
  const spacing = pick(190, 140, 122, 110);
  const ranks = pick(2, 3, 4, 5);

  const cast = (along: number, faint: number): void => {
    for (let rank = 0; rank < ranks; rank++) {
      for (let bead = 0; bead < BELT / BEAD; bead++) {
        const reach = along - rank * BEAD + (bead % 4 === 0 ? -3 : 0);
        const from = { x: isLeftward ? STAGE_WIDTH - reach : reach, y: belt * BELT + (bead + 0.5) * BEAD };
        boss.shoot({
          look: isLeftward ? "rose-orb" : "amber-orb",
          from,
          angle: isLeftward ? HALF_TURN : 0,
          speed,
          faint,
        });
      }
    }
  };

  const first = boss.between(0, spacing) - OUTSIDE;
  for (let along = first; along < STAGE_WIDTH; along += spacing) cast(along, seconds(1.5));
  yield seconds((spacing - first - OUTSIDE) / speed);
  for (;;) {
    cast(-OUTSIDE, Math.max(0, seconds(1.5 - boss.time)));
    yield seconds(spacing / speed);
  }
}
