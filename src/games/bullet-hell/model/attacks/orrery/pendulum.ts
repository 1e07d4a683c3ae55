import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HALF_TURN,
  HIGH,
  lerp,
  type Pattern,
  QUARTER_TURN,
  seconds,
  sin,
  TURN,
  wrapAngle,
} from "../../attack-api";

/** A weighted chain is let go, link by link, along the arc of its swing, and its counterweight the other way. */
export const attack: AttackScript = {
  title: "Pendulum",
  hint: "Cross under it between the swings",
  order: 3,
  health: 220,
  timeLimit: 35,
  post: { x: HIGH.x, y: 72 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const links = pick(3, 5, 6, 8);
    const pause = pick(12, 8, 7, 5);

    yield* boss.charge(seconds(0.6));
    for (let tick = boss.between(0, seconds(4)); ; tick += pause) {
      const angle = release(swingAt(tick), swingAt(tick + pause), boss.aim());
      for (let link = 0; link < links; link++) {
        const speed = lerp(48, pick(84, 104, 114, 124), link / links);
        boss.shoot({ look: link % 2 ? "amber-pellet" : "violet-pellet", angle, speed, offset: 40 });
      }
      boss.shoot({ look: "amber-moon", angle, speed: pick(96, 116, 126, 136), offset: 40 });
      boss.fan({
        look: "violet-orb",
        count: 3,
        step: degrees(6),
        angle: angle + HALF_TURN,
        speed: 70,
        offset: 40,
      });
      yield pause;
    }
  },
};

function swingAt(tick: number): number {
  return QUARTER_TURN + sin((tick * TURN) / seconds(4.4)) * degrees(91);
}

/** If either end is about to swing past the ship, the chain is let go just as it does. */
function release(angle: number, next: number, aim: number): number {
  const toShip = wrapAngle(2 * (aim - angle)) / 2;
  return toShip * (toShip - (next - angle)) <= 0 ? angle + toShip : angle;
}
