import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  clamp,
  cos,
  degrees,
  distance,
  type Emitter,
  HALF_TURN,
  HIGH,
  MOTH_LANTERNS,
  type Pattern,
  seconds,
  sin,
  TURN,
  type Vector,
  wrapAngle,
} from "../../attack-api";

/** In pixels, and pixels a second. */
const FURTHEST = 460;
const DRIFT = 20;
const ARCS = 10;
/** This near a beam, the dust already glimmers. */
const FRINGE: number = degrees(11);

/** Rings of dust from both lanterns fill the arena. A grain is real only while one of their beams is on it. */
export const attack: AttackScript = {
  title: "Lamplight",
  hint: "Only what is lit can hurt",
  order: 6,
  health: 450,
  timeLimit: 50,
  pictureAt: 3,
  post: { x: HIGH.x, y: 130 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const spread = degrees(pick(20, 24, 28, 32));
    const apart = pick(74, 52, 45, 39);
    const lights = MOTH_LANTERNS.map(({ x, y }) =>
      boss.prop(
        "light",
        { x: boss.x + x, y: boss.y + y },
        { radius: FURTHEST, angle: x < 0 ? HALF_TURN : 0, spread },
      ),
    );
    const ways = lights.map(() => ({ x: 0, y: 0 }));
    const [edge, fringe] = [cos(spread / 2), cos(spread / 2 + FRINGE)];
    const guide = (grain: Bullet): void => {
      // The cosine of its angle from the nearer beam.
      let light = -1;
      for (const [index, lantern] of lights.entries()) {
        const way = ways[index] as Vector;
        light = Math.max(
          light,
          ((grain.x - lantern.x) * way.x + (grain.y - lantern.y) * way.y) / (distance(grain, lantern) || 1),
        );
      }
      if (light < fringe) grain.setFaint(true);
      else if (light < edge || boss.time < 1.5) grain.warn();
      else grain.setFaint(false);
    };

    // Each ring is broken into arcs, which are laid like bricks over the gaps of the one before.
    const count = pick(13, 19, 21, 25);
    const step = (pick(0.55, 0.64, 0.68, 0.72) * TURN) / ARCS / count;
    let rings = 0;
    const shed = (offset: number): void => {
      rings++;
      for (const [index, from] of lights.entries()) {
        const look = index ? "amber-mote" : "rose-mote";
        for (let arc = ((rings + index) % 2) / 2; arc < ARCS; arc++) {
          const angle = boss.aim(from) + (arc * TURN) / ARCS;
          boss.fan({ look, from, count, step, angle, speed: DRIFT, offset, faint: 1, guide });
        }
      }
    };
    for (let offset = apart * Math.floor(FURTHEST / apart); offset > 0; offset -= apart) shed(offset);
    boss.also(boss.charge(seconds(1.5)));

    for (let tick = 0; ; tick++) {
      if (tick % seconds(apart / DRIFT) === 0) shed(0);

      // They take turns: one hunts the ship, while the other sweeps round.
      const hunter = Math.floor(boss.time / 11) % 2;
      for (const [index, light] of lights.entries()) {
        const pace = degrees(pick(0.26, 0.36, 0.4, 0.44));
        const off = wrapAngle(boss.aim(light) - light.angle);
        const haste = Math.abs(off) > 2 * spread ? 3 * pace : pace;
        light.angle += index === hunter ? clamp(off, -haste, haste) : pace * (index ? 1.4 : -1.4);
        ways[index] = { x: cos(light.angle), y: sin(light.angle) };
      }
      yield 1;
    }
  },
};
