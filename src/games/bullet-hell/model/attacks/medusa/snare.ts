import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HIGH,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

/** In pixels. The knots lie closer together than the core is wide. */
const RADIUS = 92;
const KNOTS = 60;

/** A net is cast round the ship, and drawn shut. It has no hole. */
export const attack: AttackScript = {
  title: "Snare",
  hint: "When the net closes, be elsewhere. Teleport",
  order: 6,
  health: 410,
  timeLimit: 45,
  post: HIGH,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const toSpeed = pick(40, 52, 58, 64);
    const delay = seconds(pick(1.4, 1, 0.8, 0.7));
    const shut = delay + seconds(RADIUS / toSpeed + 0.45);
    boss.also(drizzle(boss, pick));

    for (;;) {
      yield* boss.charge(seconds(0.7));
      const from = boss.ship;
      const inwards = { from, angle: 0, speed: 0, toSpeed, delay };

      // A negative offset starts each bullet on the far side, heading for the middle.
      boss.ring({ ...inwards, look: "green-orb", count: KNOTS, offset: -RADIUS, fuse: { ticks: shut } });
      for (const side of [1, -1]) {
        boss.ring({
          ...inwards,
          look: "amber-rice",
          count: pick(8, 16, 24, 36),
          offset: -RADIUS - 12,
          bend: side * degrees(34),
        });
      }
      yield seconds(pick(4.4, 3.2, 2.6, 2.1));
    }
  },
};

function* drizzle(boss: Emitter, pick: ByDifficulty): Pattern {
  for (let angle = boss.between(0, TURN); ; angle += degrees(11)) {
    boss.ring({ look: "violet-pellet", count: pick(5, 9, 14, 22), angle, speed: 48, offset: 44 });
    yield seconds(pick(0.6, 0.4, 0.33, 0.25));
  }
}
