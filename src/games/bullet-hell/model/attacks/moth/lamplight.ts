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
  type Vector,
  wrapAngle,
} from "../../attack-api";

/** In pixels, and pixels a second. */
const FURTHEST = 460;
const DRIFT = 20;

/** Rings of dust from both lanterns fill the arena. A grain is real only while one of their beams is on it. */
export const attack: AttackScript = {
  title: "Lamplight",
  hint: "Only what is lit can hurt",
  order: 6,
  health: 500,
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
    const edge = cos(spread / 2);
    const isLit = (grain: Vector): boolean =>
      lights.some((light, index) => {
        const way = ways[index] as Vector;
        return (grain.x - light.x) * way.x + (grain.y - light.y) * way.y >= edge * distance(grain, light);
      });
    const guide = (grain: Bullet): void => grain.setFaint(boss.time < 1.5 || !isLit(grain));

    const shed = (offset: number): void => {
      for (const [index, from] of lights.entries())
        boss.ring({
          look: index ? "amber-mote" : "rose-mote",
          from,
          count: pick(90, 160, 190, 220),
          angle: boss.aim(from),
          speed: DRIFT,
          offset,
          faint: 1,
          guide,
        });
    };
    for (let offset = apart; offset < FURTHEST; offset += apart) shed(offset);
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
