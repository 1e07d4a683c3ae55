import { angleTo, pointAlong, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { type BossName, PROFESSOR_EYES } from "../model/bosses";

/** What a boss's parts need to know to strike a pose. */
export interface Pose extends Vector {
  readonly time: number;
  /** The point that its eyes follow. */
  readonly watching: Vector;
  /** The frame of its face: 1 while it charges an attack or dies, else 0. */
  readonly anger: number;
  /** How many of its attacks are over. It looks more damaged after each. */
  readonly damage: number;
}

const HAT_LOST = 5;
const PLANETS = [
  { sheet: "bullet-hell/orrery-moon", orbit: 57, speed: 0.9 },
  { sheet: "bullet-hell/orrery-mars", orbit: 61, speed: -0.55 },
  { sheet: "bullet-hell/orrery-giant", orbit: 65, speed: 0.3 },
] as const;

const BELLS = ["bullet-hell/medusa", "bullet-hell/medusa-wide", "bullet-hell/medusa-narrow"] as const;

/** Each boss, assembled from its parts, back to front. */
export const DRAW_BOSS: Readonly<Record<BossName, (painter: Painter, pose: Pose) => void>> = {
  orrery(painter: Painter, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    for (const { sheet, orbit, speed } of PLANETS.slice(damage / 2)) {
      const planet = pointAlong(pose, time * speed + orbit, orbit);
      painter.ring(pose, orbit, "amberDeep", 0.55);
      painter.line(pose, planet, "amberDark", 1, 2);
      painter.sprite(sheet, planet.x, planet.y);
    }
    painter.sprite("bullet-hell/orrery-dial", x, y, { frame: time * 6 });
    painter.sprite("bullet-hell/orrery", x, y, { frame: time * (anger ? 20 : 8) });
    painter.sprite("bullet-hell/orrery-face", x, y, { frame: anger });
    if (!anger)
      for (const side of [-9.5, 9.5])
        drawPupil(painter, "bullet-hell/orrery-pupil", pose, { x: side, y: -3.5 }, { x: 2, y: 0 });
  },

  medusa(painter: Painter, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    painter.sprite("bullet-hell/medusa-arms", x, y + 55, { frame: time * 8, alpha: 0.7 });
    painter.sprite("bullet-hell/medusa-skirt", x, y + 22, { frame: time * 8 });
    painter.sprite(BELLS[Math.floor(time * 4) % BELLS.length] as string, x, y);
    drawHat(painter, "bullet-hell/medusa-crown", { x, y: y - 44 }, damage);
    painter.sprite("bullet-hell/medusa-eye", x, y - 6, { frame: anger });
    drawPupil(painter, "bullet-hell/medusa-iris", pose, { x: 0, y: -5 }, { x: 7, y: 2 });
  },

  professor(painter: Painter, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    painter.sprite("bullet-hell/professor-hair", x, y - 14, { frame: time * 4 });
    painter.sprite("bullet-hell/professor", x, y);
    for (const eye of PROFESSOR_EYES)
      drawPupil(painter, "bullet-hell/professor-pupil", pose, eye, { x: 5.5, y: 3.5 });
    painter.sprite("bullet-hell/professor-spectacles", x, y - 6);
    painter.sprite("bullet-hell/professor-whiskers", x, y + 45, { frame: anger });
    drawHat(painter, "bullet-hell/professor-board", { x, y: y - 50 }, damage);
    painter.sprite("bullet-hell/professor-brows", x, y - 22 + Math.round(Math.sin(time * 2) * 0.7), {
      frame: anger,
    });
  },
};

/** The hat slips further with each attack, and is gone for the last. */
function drawHat(painter: Painter, sheet: string, { x, y }: Vector, damage: number): void {
  if (damage < HAT_LOST) painter.sprite(sheet, x + 2.5 * damage, y + damage / 2, { rotation: 0.07 * damage });
}

/** `travel` is how far the pupil can move from the middle of its eye. */
function drawPupil(painter: Painter, sheet: string, pose: Pose, eye: Vector, travel: Vector): void {
  const x = pose.x + eye.x;
  const y = pose.y + eye.y;
  const gaze = polar(angleTo({ x, y }, pose.watching), 1);
  painter.sprite(sheet, x + gaze.x * travel.x, y + gaze.y * travel.y, { frame: pose.anger });
}
