import { type Circle, placedCircles } from "#engine/physics/collider";
import { standingBoss } from "../model/bosses";
import { isInView } from "../model/camera";
import { type Enemy, isAimLocked } from "../model/enemies/enemy";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import { isSeen } from "../model/hazards/fog";
import type { Laser } from "../model/hostile-fire/lasers";
import { CORE_RADIUS, HULL_RADIUS } from "../model/player/ship";
import type { Run } from "../model/run";
import { hazardsSeen } from "./hazards";

/** Nobody could watch more bullets than this. */
const MOST_BULLETS_SEEN = 1500;
/** A warning line is shunned like a beam of this width, which fires as the line ends. */
const LINE = { spin: 0, width: 16, offset: 0, burnTimer: 30 } as const;

/** Something that hurts once the ship's centre is within `radius` of it. */
export interface Hazard extends Circle {
  readonly vx: number;
  readonly vy: number;
}

/** What the screen showed at one tick: places and headings, but nothing of what a bullet will do next. */
export interface Perception {
  readonly tick: number;
  readonly hazards: readonly Hazard[];
  readonly beams: readonly Laser[];
  /** What can be shot at. */
  readonly targets: readonly Hazard[];
}

export function perceive(run: Run): Perception {
  const enemies = run.space.enemies
    .around(run.ship)
    .filter((enemy) => isInView(run, enemy) && isSeen(run, enemy));
  const bosses = standingBoss(run);
  const targets = [...enemies, ...bosses].map(({ x, y, vx, vy, shape }) => ({
    x,
    y,
    vx,
    vy,
    radius: shape.reach,
  }));
  const hulls = [...enemies, ...bosses].flatMap((body) =>
    placedCircles(body).map(({ x, y, radius }) => ({
      x,
      y,
      vx: body.vx,
      vy: body.vy,
      radius: radius + HULL_RADIUS,
    })),
  );

  return {
    tick: run.tick,
    hazards: [...hulls, ...hazardsSeen(run), ...bulletsSeen(run)],
    beams: [...run.lasers.map((laser) => ({ ...laser })), ...enemies.flatMap(warningLine)],
    targets,
  };
}

function bulletsSeen(run: Run): Hazard[] {
  const { bullets } = run;
  return Array.from({ length: Math.min(bullets.count, MOST_BULLETS_SEEN) }, (_, row) => ({
    x: bullets.x[row] as number,
    y: bullets.y[row] as number,
    vx: bullets.vx[row] as number,
    vy: bullets.vy[row] as number,
    radius: bullets.kindOf(row).radius + CORE_RADIUS,
  })).filter((bullet) => isInView(run, bullet));
}

function warningLine(enemy: Enemy): Laser[] {
  if (!ENEMY_KINDS[enemy.kind].showsLine || enemy.phase !== "wind-up" || !isAimLocked(enemy)) return [];
  return [{ ...LINE, x: enemy.x, y: enemy.y, angle: enemy.rotation, warnTimer: enemy.timer }];
}
