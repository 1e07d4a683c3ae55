import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { nearestTo } from "#engine/model/least-by";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { MISS, sweepBody } from "#engine/physics/collider";
import { angleTo } from "#engine/physics/trig";
import { fromMiddle, type Vector } from "#engine/physics/vector";
import { hurt, isUntouchable } from "./astronaut/health";
import type { Run } from "./run";
import { barrierAt } from "./signals";
import { floorBelow, isRockAt } from "./terrain";

export interface ShotKind extends BulletKind {
  readonly damage: number;
  /** In pixels a tick, per tick. */
  readonly weight: number;
}

interface Lob {
  readonly flight: number;
  readonly count?: number;
  readonly gap?: number;
}

export type Laser = "off" | "warning" | "burning";

export type Shots = BulletPool<ShotKind>;

export const BOLT: ShotKind = { sheet: "side-scroll/bolt", radius: 3, damage: 10, weight: 0 };
export const GOB: ShotKind = { sheet: "side-scroll/gob", radius: 4, damage: 15, weight: 0.09 };
export const STONE: ShotKind = { sheet: "side-scroll/stone", radius: 5, damage: 15, weight: 0.09 };
export const ICICLE: ShotKind = { sheet: "side-scroll/icicle", radius: 4, damage: 15, weight: 0.07 };
export const WAVE: ShotKind = { sheet: "side-scroll/wave", radius: 6, damage: 15, weight: 0 };
export const ORB: ShotKind = { sheet: "side-scroll/orb", radius: 4, damage: 15, weight: 0 };
/** A seer's shot, and the same once a roll has sent it back. */
export const STAR: ShotKind = { sheet: "side-scroll/star", radius: 6, damage: 15, weight: 0 };
export const RETURNED_STAR: ShotKind = {
  sheet: "side-scroll/star-returned",
  radius: 6,
  damage: 0,
  weight: 0,
};
const RETURN_SPEED = 5;

export const SHOT_KINDS: readonly ShotKind[] = [BOLT, GOB, STONE, ICICLE, WAVE, ORB, STAR, RETURNED_STAR];
const MOST_SHOTS = 64;
const BEAM_DAMAGE = 20;
/** Half the width of a beam and half that of the body, in pixels. */
const BEAM_REACH = 8;

export function createShots(): Shots {
  return new BulletPool(SHOT_KINDS, "enemyBullets", MOST_SHOTS);
}

/** `count` shots, `gap` radians apart, around an angle. */
export function fireFan(
  run: Run,
  kind: ShotKind,
  from: Vector,
  fan: { angle: number; count: number; gap: number; speed: number },
): void {
  for (let shot = 0; shot < fan.count; shot++) {
    run.shots.launch(kind, from, fan.angle + fromMiddle(shot, fan.count) * fan.gap, fan.speed);
  }
  emit(run, "shoot", from);
}

/**
 * Shots that come down after `flight` ticks: one on `target`, or `count` of them `gap` pixels apart around
 * it.
 */
export function lob(
  run: Run,
  kind: ShotKind,
  from: Vector,
  target: Vector,
  { flight, count = 1, gap = 0 }: Lob,
): void {
  const vy = (target.y - from.y) / flight - (kind.weight * flight) / 2;
  for (let shot = 0; shot < count; shot++) {
    run.shots.fire(kind, from.x, from.y, (target.x + fromMiddle(shot, count) * gap - from.x) / flight, vy);
  }
  emit(run, "spit", from);
}

/** A laser from a point straight down to the first rock. */
export function burnBelow(run: Run, from: Vector): void {
  const { astronaut, level } = run;
  const isInLine = Math.abs(astronaut.x - from.x) < BEAM_REACH && astronaut.y > from.y;
  if (isInLine && astronaut.y <= floorBelow(level, from)) hurt(run, BEAM_DAMAGE, from);
}

export function moveShots(run: Run): void {
  const { shots, astronaut, level } = run;
  for (let row = 0; row < shots.count; row++)
    shots.steer(row, shots.vx[row] as number, (shots.vy[row] as number) + shots.kindOf(row).weight);
  shots.move();

  for (let row = shots.count - 1; row >= 0; row--) {
    const { x, y } = shots.circleOf(row);
    const kind = shots.kindOf(row);
    const meets = kind.damage > 0 && sweepBody(shots.lastMove(row), astronaut) !== MISS;
    if (meets && kind === STAR && astronaut.rollTimer > 0) {
      shots.remove(row);
      sendBack(run, { x, y });
      continue;
    }

    const hits = meets && !isUntouchable(run);
    const isPastGate = run.boss !== null && (x < run.boss.arena.left || x > run.boss.arena.right);
    const isSpent = hits || isPastGate || isRockAt(level, x, y) || barrierAt(run, { x, y }) !== undefined;
    const isOutOfSight = Math.abs(x - astronaut.x) > STAGE_WIDTH || Math.abs(y - astronaut.y) > STAGE_HEIGHT;

    if (hits) hurt(run, kind.damage, { x, y });
    if (isSpent) emit(run, "shot-spent", { x, y });
    if (isSpent || isOutOfSight) shots.remove(row);
  }
}

function sendBack(run: Run, from: Vector): void {
  const seer = nearestTo(
    from,
    run.actors.filter(({ thing }) => thing.name === "seer"),
  );
  if (seer)
    run.shots.launch(
      RETURNED_STAR,
      from,
      angleTo(from, { x: seer.x, y: seer.y - seer.shape.reach / 2 }),
      RETURN_SPEED,
    );
  emit(run, "deflect", from);
}
