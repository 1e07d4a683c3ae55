import {
  type AttackScript,
  angleTo,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  clamp,
  cos,
  degrees,
  type Emitter,
  fromMiddle,
  HIGH,
  MIDDLE,
  type Pattern,
  QUARTER_TURN,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
  type Vector,
} from "../../attack-api";

/** A great fish from nose to tail, as the number of little ones abreast. */
const OUTLINE: readonly number[] = [1, 3, 5, 7, 7, 9, 9, 11, 13, 9, 9, 7, 7, 5, 3, 3, 5, 7, 9, 11];
const SCALES: readonly BulletStyle[] = ["chalk-fish", "violet-fish", "rose-fish"];
/** In pixels: the room for each fish, and how near the line of fire they will stay. */
const ROOM = 10;
const SHYNESS = 20;

/** Little fish swim at the ship in the shape of great ones. They dart out of its line of fire. */
export const attack: AttackScript = {
  title: "Shoal",
  hint: "They flee from your aim. Part them with it",
  order: 3,
  health: 580,
  timeLimit: 45,
  pictureAt: 6,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (let school = 0; ; school++) {
      // From the far side of the arena, so that there is time to see it coming.
      const bearing = angleTo(boss.ship, MIDDLE) + (school % 2 ? 1 : -1) * degrees(boss.between(25, 75));
      const { x, y } = boss.toward(bearing, STAGE_WIDTH, boss.ship);
      const from = { x: clamp(x, -20, STAGE_WIDTH + 20), y: clamp(y, -20, STAGE_HEIGHT + 20) };

      boss.also(swim(boss, pick, from, SCALES[school % SCALES.length] as BulletStyle));
      yield* boss.charge(seconds(0.6));
      boss.ring({ look: "amber-orb", count: pick(5, 9, 13, 17), angle: boss.aim(), speed: 60, offset: 30 });
      yield seconds(pick(2.8, 1.7, 1.15, 0.7));
    }
  },
};

function* swim(boss: Emitter, pick: ByDifficulty, start: Vector, look: BulletStyle): Pattern {
  const angle = boss.aim(start);
  const speed = pick(58, 70, 76, 80);
  const guide = (fish: Bullet): void => {
    const { ship, shipAim } = boss;
    const [dx, dy] = [fish.x - ship.x, fish.y - ship.y];
    const ahead = dx * cos(shipAim) + dy * sin(shipAim);
    const aside = dy * cos(shipAim) - dx * sin(shipAim);

    if (ahead > 0 && ahead < 170 && Math.abs(aside) < SHYNESS) {
      const away = shipAim + (aside < 0 ? -QUARTER_TURN : QUARTER_TURN);
      fish.moveTo(boss.toward(away, 2, boss.toward(angle, 1, fish)));
    } else fish.fly(angle + degrees(12) * cos(fish.age / 9), speed);
  };

  boss.laser({ from: start, angle, warn: seconds(0.6), burn: 0 });
  yield seconds(0.6);
  for (const [rank, abreast] of OUTLINE.entries()) {
    for (let fish = 0; fish < abreast; fish++) {
      const aside = fromMiddle(fish, abreast);
      const from = boss.toward(angle + QUARTER_TURN, aside * ROOM * 0.8, start);
      const isEye = rank === 3 && aside === 1;
      const isInTheFork = rank > 16 && Math.abs(aside) < rank - 16;
      if (!isInTheFork)
        boss.shoot({ look: isEye ? "amber-orb" : look, from, angle, speed, faint: seconds(0.3), guide });
    }
    yield seconds((ROOM * 1.1) / speed);
  }
}
