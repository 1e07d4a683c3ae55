import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  clamp,
  cos,
  type Emitter,
  GOLDEN_ANGLE,
  lerp,
  MIDDLE,
  type Pattern,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
  TURN,
  type Vector,
} from "../../attack-api";

const RIMS: readonly BulletStyle[] = ["chalk-mote", "violet-mote", "amber-mote", "rose-mote"];
/** In seconds: one moon's life. */
const MONTH = 15;
/** A point is real once it is this far behind the globe's edge, as a fraction of the radius. */
const BEHIND = 0.22;

/** The globe as it stands in this tick. */
interface Globe {
  radius: number;
  /** Each is the cosine and sine of an angle: how far it has turned, and the tilt of its axis. */
  spin: Vector;
  readonly lean: Vector;
  isReal: boolean;
  isOver: boolean;
}

/** A whole moon of craters turns round the boss, and swells past the corners. The half that faces us is faint. */
export const attack: AttackScript = {
  title: "Far Side",
  hint: "Only the far side is real. Slip between craters",
  order: 6,
  health: 840,
  timeLimit: 65,
  pictureAt: 3,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const craters = pick(34, 56, 68, 80);

    for (let way = 1; ; way = -way) {
      const lean = boss.toward(way * boss.between(0.2, 0.7), 1, { x: 0, y: 0 });
      const globe = { radius: 0, spin: { x: 1, y: 0 }, lean, isReal: false, isOver: false };
      for (let crater = 0; crater < craters; crater++) {
        const height = 1 - (2 * crater + 1) / craters;
        dig(
          boss,
          globe,
          height,
          crater * GOLDEN_ANGLE,
          boss.between(0.07, 0.16),
          RIMS[crater % RIMS.length] as BulletStyle,
        );
      }
      boss.also(boss.charge(seconds(2)));

      for (let tick = 0, turn = boss.between(0, TURN); tick < seconds(MONTH); tick++) {
        const age = tick / seconds(MONTH);
        globe.radius = lerp(globe.radius, 176 + 260 * age * age, 0.04);
        turn += (way * pick(0.5, 0.68, 0.76, 0.84)) / Math.max(176, globe.radius);
        globe.spin = { x: cos(turn), y: sin(turn) };
        globe.isReal = tick > seconds(2);
        if (tick % seconds(pick(3, 1.8, 1.4, 1.1)) === seconds(1))
          boss.ring({
            look: "violet-moon",
            count: pick(3, 5, 7, 9),
            angle: boss.aim(),
            speed: 70,
            offset: 20,
          });
        yield 1;
      }
      globe.isOver = true;
      boss.cue("chime");
    }
  },
};

/** A crater's rim and its inner ring, about a point of the unit sphere. */
function dig(
  boss: Emitter,
  globe: Globe,
  height: number,
  longitude: number,
  size: number,
  look: BulletStyle,
): void {
  const girth = Math.sqrt(1 - height * height);

  for (const radius of [size, size * 0.5]) {
    const grains = Math.round(radius * 250);
    for (let grain = 0; grain < grains; grain++) {
      const [east, north] = [radius * cos((grain * TURN) / grains), radius * sin((grain * TURN) / grains)];
      const up = height + north * girth;
      const out = girth - north * height;
      const front = out * cos(longitude) - east * sin(longitude);
      const side = out * sin(longitude) + east * cos(longitude);

      const guide = (dust: Bullet): void => {
        const { radius: scale, spin, lean } = globe;
        const across = front * spin.y + side * spin.x;
        const x = MIDDLE.x + scale * (across * lean.x - up * lean.y);
        const y = MIDDLE.y + scale * (across * lean.y + up * lean.x);
        // What the globe carries far off the screen waits just outside it, since further out it would be lost.
        dust.moveTo({ x: clamp(x, -40, STAGE_WIDTH + 40), y: clamp(y, -40, STAGE_HEIGHT + 40) });
        dust.setFaint(!globe.isReal || front * spin.x - side * spin.y > -BEHIND);
        if (globe.isOver) dust.remove();
      };
      boss.shoot({ look, speed: 0, faint: 1, guide });
    }
  }
}
