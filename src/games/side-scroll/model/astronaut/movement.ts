import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { approach, type Vector } from "#engine/physics/vector";
import { covers, type Level } from "../level";
import type { Run } from "../run";
import { platformUnder } from "../things/footing";
import { type Astronaut, middleOf } from "./astronaut";
import type { Intent } from "./intent";
import { fits, moveIfFits, slideAcross, slideDown } from "./sliding";

// Speeds are in pixels a tick, and accelerations in pixels a tick, per tick.
export const RUN_SPEED: number = perSecond(120);
export const SPRINT_SPEED: number = perSecond(186);
const SLUDGE_FRACTION = 0.65;
const GROUND_ACCELERATION = 0.36;
export const AIR_ACCELERATION = 0.24;
/** How fast speed above the top speed is lost while still steering that way, so a sprint carries a jump. */
const COASTING = 0.04;
const ICE_GRIP = 0.13;

export const GRAVITY = 0.28;
export const JUMP_SPEED = 5.5;
export const AIR_JUMP_SPEED = 4.8;
const TOP_FALL_SPEED = 6;
/** Fractions of gravity: near the top of a held jump, after letting go of a rising one, and on the way down. */
const APEX_GRAVITY = 0.5;
const RELEASED_GRAVITY = 2.8;
const FALL_GRAVITY = 1.25;
const APEX_SPEED = 0.9;
const LEDGE_GRACE: number = seconds(0.1);
const INPUT_BUFFER: number = seconds(0.08);
/** A jump pressed this few ticks before landing waits for the ground instead of spending the air jump. */
const LANDING_FORESIGHT = 3;

const STAMINA_DRAIN: number = 1 / seconds(2.6);
const STAMINA_RECOVERY: number = 1 / seconds(3);
/** After running dry, sprinting waits until this fraction has come back. */
const SECOND_WIND = 0.35;

const ROLL_SPEED: number = perSecond(195);
export const ROLL_TICKS: number = seconds(0.4);
const ROLL_REST: number = seconds(0.4);

export const JET = { speed: 2.5, thrust: 0.45, ticksPerPuff: 6 } as const;

const STEP_LENGTH = 26;
const HARD_LANDING = 2;
const STRETCH_FADE = 0.1;

/** One tick of the astronaut's own movement. */
export function moveAstronaut(run: Run, intent: Intent): void {
  countDown(run.astronaut, intent);
  sprint(run, intent);
  roll(run, intent);
  steer(run, intent);
  jump(run);
  thrust(run, intent);
  if (!run.astronaut.isThrusting) fall(run, intent);
  travel(run);
}

/** For stomps, geysers and blows. The air jump comes back, so that there is always a way to recover. */
export function throwUp(astronaut: Astronaut, speed: number): void {
  astronaut.vy = -speed;
  astronaut.isThrown = true;
  astronaut.isGrounded = false;
  astronaut.hasAirJump = true;
  astronaut.ledgeGrace = 0;
}

/** As a fraction of the usual pull. Where fields overlap, the last one holds. */
export function gravityAt({ fields, gravity }: Level, point: Vector): number {
  return fields.findLast((field) => covers(field, point))?.power ?? gravity;
}

function countDown(astronaut: Astronaut, { startsJump, startsRoll }: Intent): void {
  astronaut.ledgeGrace = astronaut.isGrounded ? LEDGE_GRACE + 1 : Math.max(0, astronaut.ledgeGrace - 1);
  astronaut.jumpBuffer = startsJump ? INPUT_BUFFER + 1 : Math.max(0, astronaut.jumpBuffer - 1);
  astronaut.rollBuffer = startsRoll ? INPUT_BUFFER + 1 : Math.max(0, astronaut.rollBuffer - 1);
  astronaut.rollTimer = Math.max(0, astronaut.rollTimer - 1);
  astronaut.rollRestTimer = Math.max(0, astronaut.rollRestTimer - 1);
  astronaut.stunTimer = Math.max(0, astronaut.stunTimer - 1);
  astronaut.stretch = approach(astronaut.stretch, 0, STRETCH_FADE);
}

function sprint(run: Run, intent: Intent): void {
  const { astronaut } = run;
  const isEndless = astronaut.effects.boost > 0;
  if (isEndless || astronaut.stamina >= SECOND_WIND) astronaut.isWinded = false;

  const sprints = intent.sprints && intent.steer !== 0 && !astronaut.isWinded;
  if (sprints && !astronaut.isSprinting) emit(run, "sprint", astronaut, { amount: Math.sign(intent.steer) });
  astronaut.isSprinting = sprints;

  if (isEndless) astronaut.stamina = 1;
  else if (!sprints) astronaut.stamina = approach(astronaut.stamina, 1, STAMINA_RECOVERY);
  // A sprint never gives out in mid-air, where it would drop the astronaut short.
  else if (astronaut.stamina > 0) astronaut.stamina = approach(astronaut.stamina, 0, STAMINA_DRAIN);
  else if (astronaut.isGrounded) {
    astronaut.isWinded = true;
    emit(run, "winded", astronaut);
  }
}

function roll(run: Run, intent: Intent): void {
  const { astronaut } = run;
  if (astronaut.rollBuffer === 0 || astronaut.rollRestTimer > 0 || astronaut.stunTimer > 0) return;

  astronaut.facing = Math.sign(intent.steer) || astronaut.facing;
  astronaut.rollBuffer = 0;
  astronaut.rollTimer = ROLL_TICKS;
  astronaut.rollRestTimer = ROLL_TICKS + ROLL_REST;
  emit(run, "roll", astronaut, { amount: astronaut.facing });
}

function steer(run: Run, intent: Intent): void {
  const { astronaut, level } = run;
  if (astronaut.stunTimer > 0) return;
  if (astronaut.rollTimer > 0) {
    astronaut.vx = astronaut.facing * ROLL_SPEED;
    return;
  }

  const way = Math.sign(intent.steer);
  const skids = astronaut.isGrounded && way === -astronaut.facing && way * astronaut.vx < -RUN_SPEED / 2;
  if (skids) emit(run, "skid", astronaut, { amount: astronaut.facing });
  astronaut.facing = way || astronaut.facing;

  const pace =
    (astronaut.isSprinting ? SPRINT_SPEED : RUN_SPEED) * (astronaut.effects.sludge > 0 ? SLUDGE_FRACTION : 1);
  const grip = astronaut.isOnIce ? ICE_GRIP : level.grip;
  const coasts = !astronaut.isGrounded && way * astronaut.vx > pace;
  const rate = astronaut.isGrounded ? GROUND_ACCELERATION * grip : coasts ? COASTING : AIR_ACCELERATION;
  astronaut.vx = approach(astronaut.vx, intent.steer * pace, rate);
}

function jump(run: Run): void {
  const { astronaut } = run;
  if (astronaut.jumpBuffer === 0 || astronaut.stunTimer > 0) return;

  const isFromGround = astronaut.ledgeGrace > 0;
  if (!isFromGround && (!astronaut.hasAirJump || isAboutToLand(run))) return;

  // The air jump never slows a faster rise.
  astronaut.vy = Math.min(astronaut.vy, isFromGround ? -JUMP_SPEED : -AIR_JUMP_SPEED);
  astronaut.hasAirJump = isFromGround;
  astronaut.isThrown = false;
  astronaut.jumpBuffer = 0;
  astronaut.ledgeGrace = 0;
  astronaut.stretch = 1;
  emit(run, isFromGround ? "jump" : "double-jump", astronaut);
}

function isAboutToLand(run: Run): boolean {
  const { x, y, vx, vy } = run.astronaut;
  const aheadX = x + vx * LANDING_FORESIGHT;
  const aheadY = y + vy * LANDING_FORESIGHT;
  if (vy <= 0) return false;

  const isOverRock = !fits(run, x, aheadY) && !fits(run, aheadX, aheadY);
  return isOverRock || platformUnder(run, aheadX, y, aheadY) !== undefined;
}

/** Jump, held on after the air jump, fires the jetpack. */
function thrust(run: Run, { holdsJump }: Intent): void {
  const { astronaut } = run;
  astronaut.isThrusting =
    astronaut.fuel > 0 && holdsJump && !astronaut.hasAirJump && astronaut.vy >= -JET.speed;
  if (!astronaut.isThrusting) return;

  astronaut.vy = approach(astronaut.vy, -JET.speed, JET.thrust);
  astronaut.isThrown = true;
  if (--astronaut.fuel === 0) emit(run, "winded", astronaut);
  else if (astronaut.fuel % JET.ticksPerPuff === 0) emit(run, "thrust", astronaut);
}

function fall({ astronaut, level }: Run, { holdsJump }: Intent): void {
  const gravity = gravityAt(level, middleOf(astronaut));
  let fraction = astronaut.vy > 0 ? FALL_GRAVITY : 1;
  if (holdsJump && Math.abs(astronaut.vy) < APEX_SPEED) fraction = APEX_GRAVITY;
  else if (!holdsJump && astronaut.vy < 0 && !astronaut.isThrown) fraction = RELEASED_GRAVITY;

  astronaut.vy = Math.min(astronaut.vy + GRAVITY * gravity * fraction, TOP_FALL_SPEED * Math.sqrt(gravity));
}

function travel(run: Run): void {
  const { astronaut } = run;
  if (!slideAcross(run, astronaut.vx)) astronaut.vx = 0;

  const fromY = astronaut.y;
  const isStopped = !slideDown(run, astronaut.vy);
  const platform = astronaut.vy >= 0 ? platformUnder(run, astronaut.x, fromY, astronaut.y) : undefined;
  const isOnPlatform = platform !== undefined && moveIfFits(run, astronaut.x, platform.y);

  const isGrounded = isOnPlatform || (isStopped && astronaut.vy > 0);
  if (isGrounded) stand(run);
  if (isGrounded || isStopped) astronaut.vy = 0;
  astronaut.isGrounded = isGrounded;
  astronaut.isOnIce = false;
}

function stand(run: Run): void {
  const { astronaut } = run;
  if (astronaut.vy > HARD_LANDING) {
    astronaut.stretch = -astronaut.vy / TOP_FALL_SPEED;
    emit(run, "land", astronaut, { amount: astronaut.vy / TOP_FALL_SPEED });
  }

  const stepsBefore = Math.floor(astronaut.stride / STEP_LENGTH);
  astronaut.stride += Math.abs(astronaut.vx);
  if (Math.floor(astronaut.stride / STEP_LENGTH) > stepsBefore) {
    emit(run, "step", astronaut, { amount: astronaut.vx / SPRINT_SPEED });
  }

  astronaut.hasAirJump = true;
  astronaut.footingX = astronaut.x;
  astronaut.footingY = astronaut.y;
}
