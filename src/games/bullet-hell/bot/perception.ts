import { STAGE_HEIGHT } from "#engine/model/units";
import { type Circle, isWithin, placedCircles } from "#engine/physics/collider";
import { contains, length } from "#engine/physics/vector";
import { standingBoss } from "../model/bosses";
import { isInView, viewOf } from "../model/camera";
import { type Enemy, isAimLocked } from "../model/enemies/enemy";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import { isSeen } from "../model/hazards/fog";
import type { Laser } from "../model/hostile-fire/lasers";
import { CORE_RADIUS, HULL_RADIUS } from "../model/player/ship";
import type { Run } from "../model/run";
import { hazardsSeen } from "./hazards";

/** Nobody could watch more bullets than this. */
const MOST_BULLETS_SEEN = 1500;
/** In pixels: faint bullets are heeded only this near. */
const FAINT_RANGE = 110;
/** In pixels: how wide it keeps of a mine that a boss has laid. */
const MINE_BERTH = 30;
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
  /** Bullets that cannot hurt yet. */
  readonly faint: readonly Hazard[];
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
    hazards: [...hulls, ...hazardsSeen(run), ...minesSeen(run), ...bulletsSeen(run, false)],
    faint: run.fight ? bulletsSeen(run, true) : [],
    beams: [...run.lasers.map(beamSeen), ...enemies.flatMap(warningLine)],
    targets,
  };
}

/** Those on the screen that can hurt or are about to, or else the faint ones. Of too many, the nearest. */
function bulletsSeen(run: Run, areFaint: boolean): Hazard[] {
  const { bullets, ship } = run;
  const view = viewOf(run.camera);
  const seen: Hazard[] = [];

  for (let row = 0; row < bullets.count; row++) {
    const { radius, isWaking } = bullets.kindOf(row);
    const x = bullets.x[row] as number;
    const y = bullets.y[row] as number;
    if ((isWaking === false) !== areFaint || !contains(view, x, y)) continue;
    if (areFaint && length(x - ship.x, y - ship.y) > FAINT_RANGE) continue;
    seen.push({
      x,
      y,
      vx: bullets.vx[row] as number,
      vy: bullets.vy[row] as number,
      radius: radius + CORE_RADIUS,
    });
  }

  let noticed = seen;
  for (let range = STAGE_HEIGHT; noticed.length > MOST_BULLETS_SEEN && range > 1; range *= 0.8)
    noticed = noticed.filter((bullet) => isWithin(bullet, ship, range));
  return noticed;
}

function minesSeen({ fight }: Run): Hazard[] {
  const mines = fight?.props.filter(({ look }) => look === "mine") ?? [];
  return mines.map(({ x, y }) => ({ x, y, vx: 0, vy: 0, radius: MINE_BERTH }));
}

/** A beam that will not burn warns of something else, such as a ram. */
function beamSeen(laser: Laser): Laser {
  return {
    ...laser,
    burnTimer: laser.warnTimer > 0 && laser.burnTimer === 0 ? LINE.burnTimer : laser.burnTimer,
  };
}

function warningLine(enemy: Enemy): Laser[] {
  if (!ENEMY_KINDS[enemy.kind].showsLine || enemy.phase !== "wind-up" || !isAimLocked(enemy)) return [];
  return [{ ...LINE, x: enemy.x, y: enemy.y, angle: enemy.rotation, warnTimer: enemy.timer }];
}
