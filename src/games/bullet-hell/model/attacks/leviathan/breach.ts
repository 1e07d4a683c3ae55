import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  clamp,
  distance,
  type Emitter,
  HALF_TURN,
  MIDDLE,
  type Pattern,
  SHORE,
  STAGE_HEIGHT,
  seconds,
  type Vector,
} from "../../attack-api";

const RAM_SPEED = 340;
const FOAM: readonly BulletStyle[] = [
  "chalk-needle",
  "violet-rice",
  "violet-pellet",
  "rose-pellet",
  "rose-mote",
];

/** He lines up with the ship and rams. His wake opens like a V, and the only calm is the lane that he has left. */
export const attack: AttackScript = {
  title: "Breach",
  hint: "Bait him, then teleport into the calm behind",
  order: 4,
  health: 570,
  timeLimit: 45,
  pictureAt: 3.4,
  post: { x: MIDDLE.x - SHORE, y: 120 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const warn = seconds(pick(1.3, 1, 0.85, 0.75));

    for (;;) {
      const way = boss.x < MIDDLE.x ? 1 : -1;
      const y = clamp(boss.ship.y, 50, STAGE_HEIGHT - 40);
      boss.glideTo({ x: boss.x, y });
      while (Math.abs(boss.y - y) > 8) yield 1;

      boss.laser({ from: { x: boss.x, y }, angle: way > 0 ? 0 : HALF_TURN, warn, burn: 0, width: 76 });
      yield* boss.charge(warn);

      const shore = { x: MIDDLE.x + way * SHORE, y };
      boss.cue("roar");
      boss.glideTo(shore, RAM_SPEED);
      for (let shedAt = boss.x - way * 40; distance(boss, shore) > 12; ) {
        for (; way * (boss.x + way * 60 - shedAt) > 0; shedAt += way * pick(32, 21, 16, 13))
          wake(boss, pick, { x: shedAt, y });
        yield 1;
      }

      boss.cue("thud");
      boss.ring({
        look: "amber-orb",
        count: pick(9, 18, 24, 30),
        angle: boss.aim(),
        speed: 120,
        toSpeed: 70,
        offset: 30,
      });
      yield seconds(pick(1.8, 1.1, 0.8, 0.6));
    }
  },
};

function wake(boss: Emitter, pick: ByDifficulty, from: Vector): void {
  for (const [ripple, look] of FOAM.slice(0, pick(2, 4, 5, 5)).entries())
    boss.ring({ look, from, count: 2, speed: 150 - ripple * 22, toSpeed: 84 - ripple * 9, offset: 24 });
}
