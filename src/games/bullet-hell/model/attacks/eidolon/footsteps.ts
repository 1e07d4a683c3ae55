import {
  type AttackScript,
  angleTo,
  type Burst,
  type ByDifficulty,
  distance,
  type Emitter,
  MIDDLE,
  type Pattern,
  type Prop,
  seconds,
  sin,
  type Vector,
} from "../../attack-api";

/** The ship's own path, and its images in two mirrors through the middle. */
const IMAGES = [
  { x: 1, y: 1, look: "rose-orb" },
  { x: -1, y: -1, look: "violet-orb" },
  { x: -1, y: 1, look: "amber-orb" },
  { x: 1, y: -1, look: "green-orb" },
] as const;
const STRIDE_TICKS = 5;

/** Phantoms fly the ship's own path a moment behind it, mirrored. Their tracks linger, and then split. */
export const attack: AttackScript = {
  title: "Footsteps",
  hint: "It follows where you were. Never stop",
  order: 1,
  health: 600,
  timeLimit: 50,
  pictureAt: 6,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const lag = seconds(pick(1.7, 1.3, 1.1, 0.95));
    const lingers = seconds(pick(1.6, 2.6, 3.2, 3.8));
    const path: Vector[] = [];
    const phantoms = IMAGES.map(() => boss.prop("phantom", boss));

    for (let tick = 0; ; tick++) {
      path.push(boss.ship);

      for (const [index, image] of IMAGES.entries()) {
        const at = (when: number): Vector => {
          const { x, y } = path[Math.max(0, when)] as Vector;
          return { x: MIDDLE.x + image.x * (x - MIDDLE.x), y: MIDDLE.y + image.y * (y - MIDDLE.y) };
        };
        const phantom = phantoms[index] as Prop;
        const followed =
          tick < lag
            ? boss.toward(angleTo(boss, at(0)), (distance(boss, at(0)) * tick) / lag)
            : at(tick - lag);
        if (distance(phantom, followed) > 0.2) phantom.angle = angleTo(phantom, followed);
        Object.assign(phantom, followed);
        if (tick % STRIDE_TICKS > 0) continue;

        const splits = (tick / STRIDE_TICKS) % pick(7, 3, 2, 1) === 0;
        const burst = ({ from }: Burst): void => {
          if (splits)
            boss.ring({
              look: "chalk-needle",
              from,
              count: 2,
              angle: angleTo(boss, from) + sin(tick / 50),
              speed: 10,
              toSpeed: 50,
            });
        };
        boss.shoot({
          look: image.look,
          from: at(tick),
          speed: 0,
          faint: lag,
          fuse: { ticks: lag + lingers, burst },
        });
      }
      yield 1;
    }
  },
};
