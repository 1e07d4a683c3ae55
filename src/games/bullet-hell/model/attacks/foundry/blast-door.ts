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
  HALF_TURN,
  MIDDLE,
  type Pattern,
  seconds,
  sin,
  wrapAngle,
} from "../../attack-api";

const PLATES = 11;
/** In radians a tick: faster than a ship can fly round. */
const TRACKING: number = degrees(2.2);
const FLAMES: readonly BulletStyle[] = ["chalk-pellet", "amber-orb", "rose-orb"];

/** Armour keeps itself, and a flamethrower, between the ship and the boss. A teleport leaves both behind. */
export const attack: AttackScript = {
  title: "Blast Door",
  hint: "Its back is open. Teleport behind it",
  order: 6,
  health: 210,
  timeLimit: 45,
  post: MIDDLE,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    let facing = boss.aim();
    let lostUntil = 0;
    // It cannot lose the ship again until it has found it.
    boss.onTeleport((from) => {
      if (cos(angleTo(boss, from) - facing) > 0.5) lostUntil = boss.time + pick(3.4, 2.8, 2.4, 2);
    });
    boss.also(flame(boss, pick, () => facing));

    for (;;) {
      if (boss.time >= lostUntil) facing += clamp(wrapAngle(boss.aim() - facing), -TRACKING, TRACKING);
      boss.shield(facing, PLATES);
      yield 1;
    }
  },
};

/** Tongues that lick from side to side and redden as they go, and a thin exhaust from the back. */
function* flame(boss: Emitter, pick: ByDifficulty, facing: () => number): Pattern {
  const cool = (fire: Bullet): void => {
    if (fire.age === 45 || fire.age === 100) fire.restyle(FLAMES[fire.age < 100 ? 1 : 2] as BulletStyle);
  };

  for (;;) {
    yield* boss.charge(seconds(0.6));
    for (let lick = 0; lick < pick(9, 16, 20, 26); lick++) {
      const angle = facing() + sin(lick / 2) * degrees(7);
      boss.fan({
        look: "chalk-pellet",
        count: pick(3, 5, 7, 7),
        step: degrees(pick(34, 25, 20, 19)),
        angle,
        speed: 40,
        toSpeed: pick(70, 88, 96, 104),
        offset: 44,
        guide: cool,
      });
      yield pick(8, 6, 5, 4);
    }
    boss.fan({
      look: "violet-star",
      count: pick(4, 9, 12, 15),
      step: degrees(pick(40, 20, 15, 12)),
      angle: facing() + HALF_TURN + boss.between(-0.2, 0.2),
      speed: 50,
      offset: 44,
    });
  }
}
