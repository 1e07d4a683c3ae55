import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { recallDivers } from "../fleet/divers";
import { breakOffAttack } from "../mothership/mothership";
import type { Invaders } from "../state";
import { type Cannon, cannonBody, createChain, isWorking, workingPartner } from "./cannon";

const HIT_STOP_TICKS = 5;
const WRECK_TICKS: number = seconds(1.4);
const SAFE_TICKS: number = seconds(1.5);
const SHIELD_SAFE_TICKS: number = seconds(1);
/** The enemy waits this much longer than the wreck, so that the new cannon has the first move. */
const HEAD_START_TICKS: number = seconds(0.4);
/** A fallen cannon waits this long for its partner. */
export const FALL_TICKS: number = seconds(5);

export function canBeHurt({ aids }: Invaders, cannon: Cannon): boolean {
  return isWorking(cannon) && cannon.safeTimer === 0 && !aids.invulnerable;
}

export function hurtCannon(game: Invaders, cannon: Cannon): void {
  if (!canBeHurt(game, cannon)) return;
  const { seat } = cannon;
  game.report.wasHit = true;
  game.hitStop = HIT_STOP_TICKS;

  if (cannon.hasShield) {
    cannon.hasShield = false;
    cannon.safeTimer = SHIELD_SAFE_TICKS;
    emit(game, "shield-lost", cannonBody(cannon), { seat });
  } else if (workingPartner(game, cannon)) {
    disarm(cannon);
    cannon.fall = { ticksLeft: FALL_TICKS, progress: 0 };
    emit(game, "partner-fell", cannonBody(cannon), { seat, sheet: "invaders/cannon" });
  } else wreckCannons(game, cannon, -spendLife(game));
}

/** A landing takes every life at once, and no points. */
export function surrender(game: Invaders): void {
  const [cannon] = game.cannons;
  emit(game, "invaded", cannonBody(cannon));
  game.report.hasLanded = true;
  game.record.livesLost += game.lives;
  game.record.streak = 0;
  game.lives = 0;
  game.hitStop = HIT_STOP_TICKS;
  wreckCannons(game, cannon, 0);
}

export function recoverCannons(game: Invaders): void {
  for (const cannon of game.cannons) {
    if (cannon.safeTimer > 0) cannon.safeTimer--;
    if (cannon.wreckTimer === 0) continue;

    if (game.lives === 0 && cannon.wreckTimer === 1) endGame(game, "enemy");
    else if (--cannon.wreckTimer === 0) readyCannon(game, cannon);
  }
}

export function readyCannon(game: Invaders, cannon: Cannon): void {
  cannon.fall = null;
  cannon.safeTimer = SAFE_TICKS;
  emit(game, "cannon-ready", cannonBody(cannon), { seat: cannon.seat });
}

/** Returns the points that it cost. */
export function spendLife(game: Invaders): number {
  const cost = costOfLife(game.lives--);
  game.score -= cost;
  game.record.livesLost++;
  game.record.streak = 0;
  return cost;
}

/** Never more than the game began with. Returns true if one was missing. */
export function restoreLife(game: Invaders): boolean {
  if (game.lives === 0 || game.lives >= game.rules.lives) return false;
  game.lives++;
  emit(game, "life-restored", cannonBody(game.cannons[0]));
  return true;
}

export function endGame(game: Invaders, winner: 0 | "enemy"): void {
  game.winner = winner;
  game.score = Math.max(0, game.score);
}

function costOfLife(livesHeld: number): number {
  if (livesHeld >= 3) return 100;
  return livesHeld === 2 ? 150 : 0;
}

function disarm(cannon: Cannon): void {
  cannon.weapon = null;
  cannon.chain = createChain();
}

/** The battle stops until all cannons are back. */
export function wreckCannons(game: Invaders, struck: Cannon, points: number): void {
  for (const cannon of game.cannons) {
    disarm(cannon);
    cannon.fall = null;
    cannon.wreckTimer = WRECK_TICKS;
  }
  game.truce = Math.max(game.truce, WRECK_TICKS + HEAD_START_TICKS);

  game.shots.clear();
  game.bullets.clear();
  game.ufo = null;
  recallDivers(game);
  if (game.mothership) breakOffAttack(game.mothership);

  emit(game, "cannon-hit", cannonBody(struck), { points, sheet: "invaders/cannon", seat: struck.seat });
}
