import { isDown, steer, wasPressed } from "#engine/model/controller";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, compound, type Shape } from "#engine/physics/collider";
import { clamp } from "#engine/physics/vector";
import { CANNON_ROW, LEFT_WALL, MIDDLE, RIGHT_WALL } from "../field";
import { countExcept, SHOT_SPEED, SHOTS } from "../projectiles";
import type { Invaders } from "../state";
import type { Weapon } from "./power-ups";

export const CANNON_SPEED: number = perSecond(240);
export const CANNON_HALF_WIDTH = 12;
export const MUZZLE_Y: number = CANNON_ROW - 10;

/** The barrel, the turret and both ends of the hull. */
const SHAPE: Shape = compound([0, -7, 3], [0, 2, 6], [-7, 5, 4.5], [7, 5, 4.5]);

const CADENCE_TICKS: number = seconds(0.2);
const RAPID_CADENCE_TICKS: number = seconds(0.13);
/** A press that comes this much too early still fires. */
const TRIGGER_BUFFER_TICKS: number = seconds(0.12);
/** How far a spread's two sparks fly sideways for each pixel up. */
const SPREAD_SLOPE = 0.17;

export interface Cannon {
  x: number;
  vx: number;
  firedAt: number | null;
  triggerTimer: number;
  weapon: { readonly kind: Weapon; ticks: number } | null;
  hasShield: boolean;
  /** Ticks for which it lies wrecked, and then for which it cannot be hurt. */
  wreckTimer: number;
  safeTimer: number;
}

export function createCannon(): Cannon {
  return {
    x: MIDDLE,
    vx: 0,
    firedAt: null,
    triggerTimer: 0,
    weapon: null,
    hasShield: false,
    wreckTimer: 0,
    safeTimer: 0,
  };
}

export function cannonBody({ x }: Cannon): Body {
  return { x, y: CANNON_ROW, shape: SHAPE };
}

export function withinWalls(x: number): number {
  return clamp(x, LEFT_WALL + CANNON_HALF_WIDTH, RIGHT_WALL - CANNON_HALF_WIDTH);
}

export function moveCannon({ cannon, seats }: Invaders): void {
  steer(seats[0], cannon, cannon.wreckTimer > 0 ? 0 : CANNON_SPEED, withinWalls);
}

export function fireCannon(game: Invaders): void {
  const { cannon, shots, seats } = game;
  cannon.triggerTimer = wasPressed(seats[0], "fire")
    ? TRIGGER_BUFFER_TICKS
    : Math.max(0, cannon.triggerTimer - 1);
  if (!(cannon.triggerTimer > 0 || isDown(seats[0], "fire")) || !isLoaded(game)) return;

  const weapon = cannon.weapon?.kind;
  shots.fire(weapon === "lance" ? SHOTS.lance : SHOTS.bolt, cannon.x, MUZZLE_Y, 0, -SHOT_SPEED);
  for (const side of weapon === "spread" ? [-1, 1] : []) {
    shots.fire(SHOTS.spark, cannon.x, MUZZLE_Y, side * SPREAD_SLOPE * SHOT_SPEED, -SHOT_SPEED);
  }

  game.report.shots++;
  cannon.firedAt = game.tick;
  cannon.triggerTimer = 0;
  emit(game, "shot", { x: cannon.x, y: MUZZLE_Y }, { text: weapon });
}

export function isLoaded({ cannon, shots, rules, tick }: Invaders): boolean {
  const isRapid = cannon.weapon?.kind === "rapid";
  const cadence = isRapid ? RAPID_CADENCE_TICKS : CADENCE_TICKS;
  if (cannon.wreckTimer > 0 || (cannon.firedAt !== null && tick - cannon.firedAt < cadence)) return false;

  return isRapid || rules.shotsInFlight === null || countExcept(shots, SHOTS.spark) < rules.shotsInFlight;
}
