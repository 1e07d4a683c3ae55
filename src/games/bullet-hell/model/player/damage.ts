import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { breakChain } from "../sector/chain";
import type { Ship } from "./ship";

const SAFE_AFTER_HIT: number = seconds(2);
export const SHIELD_RETURN: number = seconds(5);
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

/** The shield takes the blow if it is up, and the hull if not. */
export function hurtShip(run: Run, source: Vector): void {
  const { ship, fight, hunt } = run;
  if (isSafe(run)) return;

  const away = angleTo(source, ship);
  const knock = polar(away, KNOCK_SPEED);
  ship.vx = knock.x;
  ship.vy = knock.y;
  ship.knockTimer = KNOCK_TICKS;
  ship.shieldTimer = SHIELD_RETURN;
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
  emit(run, --ship.hull > 0 ? "hull-hit" : "ship-lost", ship, { angle: away, sheet: "bullet-hell/ship" });
  if (ship.hull === 0) run.ending = { winner: "enemy", ticksLeft: WRECK_TICKS };
}

/** In a boss fight the shield does not return by itself, only between attacks. */
export function recover(run: Run): void {
  const { ship } = run;
  if (ship.safeTimer > 0) ship.safeTimer--;
  if (ship.knockTimer > 0) ship.knockTimer--;
  if (!run.fight && ship.shieldTimer > 0 && --ship.shieldTimer === 0) restoreShield(run);
}

export function restoreShield(run: Run): void {
  if (!run.ship.hasShield) emit(run, "shield-back", run.ship);
  run.ship.hasShield = true;
  run.ship.shieldTimer = 0;
}
