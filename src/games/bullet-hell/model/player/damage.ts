import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { breakChain } from "../sector/chain";
import { has, kindOf, type Ship } from "./ship";
import { isRamming } from "./stats";

const SAFE_AFTER_HIT: number = seconds(2);
const SHIELD_RETURN: number = seconds(5);
/** With Dynamo, on a hunt and in a boss fight. Further hits do not put it off. */
const DYNAMO_RETURN = { hunt: seconds(4), fight: seconds(12) } as const;
const KNOCK_SPEED: number = perSecond(270);
const KNOCK_TICKS: number = seconds(0.2);
const HIT_STOP: number = seconds(0.08);
const WRECK_TICKS: number = seconds(1.6);

export function isSafe(run: Run): boolean {
  return run.ship.safeTimer > 0 || run.aids.invulnerable || run.ending !== null;
}

export function makeSafe(ship: Ship, ticks: number): void {
  ship.safeTimer = Math.max(ship.safeTimer, ticks);
}

/** The shield takes the blow if it is up, and the hull if not. No body hurts a ship that rams it. */
export function hurtShip(run: Run, source: Vector): void {
  const { ship, fight, hunt } = run;
  if (isSafe(run) || ("health" in source && isRamming(ship))) return;

  const away = angleTo(source, ship);
  const knock = polar(away, KNOCK_SPEED);
  ship.vx = knock.x;
  ship.vy = knock.y;
  ship.knockTimer = KNOCK_TICKS;
  if (ship.hasShield || !has(ship, "dynamo")) ship.shieldTimer = shieldReturn(run);
  makeSafe(ship, SAFE_AFTER_HIT);
  run.hitStop = HIT_STOP;
  if (fight) fight.isFlawless = false;
  if (hunt) breakChain(run, hunt.chain);

  if (ship.hasShield) {
    ship.hasShield = false;
    emit(run, "shield-lost", ship, { angle: away });
    return;
  }

  // On Rogue a spare bomb goes off by itself, since newcomers forget the bomb key.
  if (run.setup.difficulty === "rogue" && ship.hull === 1 && ship.bombs > 0) {
    ship.wantsBomb = true;
    emit(run, "saved-by-bomb", ship);
    return;
  }

  run.record.hullLost++;
  emit(run, --ship.hull > 0 ? "hull-hit" : "ship-lost", ship, { angle: away, sheet: kindOf(ship).sheet });
  if (ship.hull === 0) run.ending = { winner: "enemy", ticksLeft: WRECK_TICKS };
}

/** The ticks that a lost shield takes to return. Zero if it does not by itself, as in a boss fight. */
function shieldReturn({ ship, fight }: Run): number {
  if (has(ship, "dynamo")) return fight ? DYNAMO_RETURN.fight : DYNAMO_RETURN.hunt;
  return fight || has(ship, "glass") ? 0 : SHIELD_RETURN;
}

/** From 0 to 1. */
export function shieldCharge(run: Run): number {
  const { hasShield, shieldTimer } = run.ship;
  return shieldTimer > 0 && !hasShield ? Math.max(0, 1 - shieldTimer / shieldReturn(run)) : Number(hasShield);
}

export function recover(run: Run): void {
  const { ship } = run;
  if (ship.safeTimer > 0) ship.safeTimer--;
  if (ship.knockTimer > 0) ship.knockTimer--;
  if (ship.ambushTimer > 0) ship.ambushTimer--;
  if (ship.shieldTimer > 0 && --ship.shieldTimer === 0) restoreShield(run);
}

export function restoreShield(run: Run): void {
  if (has(run.ship, "glass")) return;
  if (!run.ship.hasShield) emit(run, "shield-back", run.ship);
  run.ship.hasShield = true;
  run.ship.shieldTimer = 0;
}
