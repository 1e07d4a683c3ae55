import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { recallDivers } from "../fleet/divers";
import { breakOffAttack } from "../mothership/attacks";
import type { Invaders } from "../state";
import { cannonBody } from "./cannon";

const HIT_STOP_TICKS = 5;
const WRECK_TICKS: number = seconds(1.4);
const SAFE_TICKS: number = seconds(1.5);
const SHIELD_SAFE_TICKS: number = seconds(1);
/** The enemy waits this much longer than the wreck, so that the new cannon has the first move. */
const HEAD_START_TICKS: number = seconds(0.4);

export function canBeHurt({ cannon, aids }: Invaders): boolean {
  return cannon.wreckTimer === 0 && cannon.safeTimer === 0 && !aids.invulnerable;
}

export function hurtCannon(game: Invaders): void {
  const { cannon } = game;
  if (!canBeHurt(game)) return;
  game.report.wasHit = true;

  if (cannon.hasShield) {
    cannon.hasShield = false;
    cannon.safeTimer = SHIELD_SAFE_TICKS;
    game.hitStop = HIT_STOP_TICKS;
    emit(game, "shield-lost", cannonBody(cannon));
    return;
  }

  const cost = costOfLife(game.lives);
  game.score -= cost;
  wreckCannon(game, 1, -cost);
}

/** A landing takes every life at once, and no points. */
export function surrender(game: Invaders): void {
  emit(game, "invaded", cannonBody(game.cannon));
  wreckCannon(game, game.lives, 0);
}

export function recoverCannon(game: Invaders): void {
  const { cannon } = game;
  if (cannon.safeTimer > 0) cannon.safeTimer--;
  if (cannon.wreckTimer === 0) return;

  if (game.lives === 0 && cannon.wreckTimer === 1) endGame(game, "enemy");
  else if (--cannon.wreckTimer === 0) {
    cannon.safeTimer = SAFE_TICKS;
    emit(game, "cannon-ready", cannonBody(cannon));
  }
}

/** Never more than the game began with. */
export function restoreLife(game: Invaders): void {
  if (game.lives === 0 || game.lives >= game.rules.lives) return;
  game.lives++;
  emit(game, "life-restored", cannonBody(game.cannon));
}

export function endGame(game: Invaders, winner: 0 | "enemy"): void {
  game.winner = winner;
  game.score = Math.max(0, game.score);
}

function costOfLife(livesHeld: number): number {
  if (livesHeld >= 3) return 100;
  return livesHeld === 2 ? 150 : 0;
}

function wreckCannon(game: Invaders, lives: number, points: number): void {
  game.lives -= lives;
  game.record.livesLost += lives;
  game.record.streak = 0;
  game.cannon.wreckTimer = WRECK_TICKS;
  game.cannon.weapon = null;
  game.hitStop = HIT_STOP_TICKS;
  game.truce = WRECK_TICKS + HEAD_START_TICKS;

  game.shots.clear();
  game.bullets.clear();
  game.ufo = null;
  recallDivers(game);
  if (game.mothership) breakOffAttack(game.mothership);

  emit(game, "cannon-hit", cannonBody(game.cannon), { points, sheet: "invaders/cannon" });
}
