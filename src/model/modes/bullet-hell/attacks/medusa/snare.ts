import { degrees, HALF_TURN, TURN } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, HIGH, type Pattern } from "../../attack";
import type { Emitter } from "../../emitter";

/** In pixels. The knots lie closer together than the core is wide. */
const RADIUS = 72;
const KNOTS = 48;

/** A net is cast round the ship, and drawn shut. It has no hole. */
export const attack: AttackScript = {
  title: "Snare",
  hint: "When the net closes, be elsewhere. Teleport",
  order: 6,
  health: 340,
  timeLimit: 40,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    boss.also(drizzle(boss, pick));

    for (;;) {
      yield* boss.charge(seconds(0.7));
      const centre = boss.ship;

      for (let knot = 0; knot < KNOTS; knot++) {
        const bearing = (knot * TURN) / KNOTS;
        const inwards = {
          angle: bearing + HALF_TURN,
          speed: 0,
          toSpeed: pick(40, 52, 58, 64),
          delay: seconds(pick(1.4, 1, 0.8, 0.7)),
        };
        boss.shoot({ ...inwards, look: "green-orb", from: boss.toward(bearing, RADIUS, centre) });
        if (knot % 2 === 0)
          boss.shoot({
            ...inwards,
            look: "amber-rice",
            from: boss.toward(bearing, RADIUS + 11, centre),
            bend: degrees(knot % 4 ? 30 : -30),
          });
      }
      yield seconds(pick(4.4, 3.4, 2.8, 2.2));
    }
  },
};

function* drizzle(boss: Emitter, pick: ByDifficulty): Pattern {
  for (let angle = 0; ; angle += degrees(11)) {
    boss.ring({ look: "violet-pellet", count: pick(5, 9, 13, 18), angle, speed: 48, offset: 30 });
    yield seconds(pick(0.6, 0.4, 0.33, 0.25));
  }
}
