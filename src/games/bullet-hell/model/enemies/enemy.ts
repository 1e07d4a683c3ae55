import type { Random } from "#engine/model/random";
import { seconds } from "#engine/model/units";
import type { Body } from "#engine/physics/collider";
import { TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { ENEMY_KINDS, type EnemyName } from "./enemy-kinds";

export interface Enemy extends Body {
  readonly id: number;
  readonly kind: EnemyName;
  readonly isLaunched: boolean;
  /** Which way it circles the ship: 1 or -1. */
  circling: number;
  vx: number;
  vy: number;
  rotation: number;
  health: number;
  /** It has noticed the ship. Until then it idles on its spot, and does no harm. */
  isAlert: boolean;
  /** What it is doing, for `timer` more ticks. */
  phase: "rest" | "wind-up" | "ram" | "haul";
  timer: number;
  flashTimer: number;
  /** Where a blinker is about to appear, or a mortar's shell to land. */
  destination: Vector | null;
}

/** A warning line stops following the ship this long before the attack. */
const LOCK_TICKS: number = seconds(0.55);

export function createEnemy(
  kind: EnemyName,
  at: Vector,
  id: number,
  random: Random,
  isLaunched = false,
): Enemy {
  const { shape, health, reload, isRound } = ENEMY_KINDS[kind];
  return {
    id,
    kind,
    isLaunched,
    circling: random.pick([1, -1]),
    x: at.x,
    y: at.y,
    vx: 0,
    vy: 0,
    shape,
    rotation: isRound ? 0 : random.between(0, TURN),
    health,
    isAlert: isLaunched,
    phase: "rest",
    timer: random.below(seconds(reload)),
    flashTimer: 0,
    destination: null,
  };
}

export function isAimLocked(enemy: Enemy): boolean {
  const isAboutToAttack = enemy.phase === "wind-up" && enemy.timer <= LOCK_TICKS;
  return enemy.phase === "ram" || (isAboutToAttack && ENEMY_KINDS[enemy.kind].showsLine === true);
}
