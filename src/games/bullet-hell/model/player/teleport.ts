import { wasPressed } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { angleTo } from "#engine/physics/trig";
import { distance, type Vector } from "#engine/physics/vector";
import { standingBoss } from "../bosses";
import type { Run } from "../run";
import { nearestFreeSpot } from "../sector/space";
import { cursorOf } from "./aim";
import { blast } from "./blast";
import { makeSafe } from "./damage";
import { hullOf, putShip, rankOf, type Ship } from "./ship";

const RECHARGE: number = seconds(1.6);
const RECHARGE_SAVED_PER_RANK: number = seconds(0.4);
/** A press this long before the recharge ends is kept for it. */
const EARLY_PRESS: number = seconds(0.2);
const SAFE_AFTER_TELEPORT: number = seconds(0.4);
/** In pixels, and in hit points. */
const SHOCKWAVE = { radius: 36, radiusPerRank: 22, damagePerRank: 5 } as const;

export function rechargeTicks(ship: Ship): number {
  return RECHARGE - rankOf(ship, "capacitor") * RECHARGE_SAVED_PER_RANK;
}

/** Where the ship would arrive if it were sent to this point. */
export function landingSpot(run: Run, wanted: Vector): Vector {
  return nearestFreeSpot(run.space, hullOf(wanted), standingBoss(run));
}

export function teleport(run: Run): void {
  const { ship } = run;
  if (ship.teleportTimer > 0 && --ship.teleportTimer === 0) emit(run, "teleport-ready", ship);

  if (wasPressed(run.seats[0], "teleport")) {
    ship.wantsTeleport = ship.teleportTimer <= EARLY_PRESS;
    if (!ship.wantsTeleport) emit(run, "refused", ship);
  }
  if (ship.wantsTeleport && ship.teleportTimer === 0) jump(run, landingSpot(run, cursorOf(run)));
}

/** Last in a tick, so that the mark is on the very spot that a teleport in the next would take. */
export function markLanding(run: Run): void {
  const wanted = cursorOf(run);
  const landing = run.ship.teleportTimer === 0 ? landingSpot(run, wanted) : wanted;
  run.ship.landing = isWithin(landing, wanted, 1) ? null : landing;
}

function jump(run: Run, to: Vector): void {
  const { ship } = run;
  const wayBack = { angle: angleTo(to, ship), amount: distance(to, ship) };
  emit(run, "teleport-out", ship, { angle: ship.heading });
  putShip(ship, to);
  run.record.teleports++;
  ship.teleportTimer = rechargeTicks(ship);
  makeSafe(ship, SAFE_AFTER_TELEPORT);
  emit(run, "teleport-in", ship, wayBack);

  const rank = rankOf(ship, "shockwave");
  if (rank === 0) return;
  const radius = SHOCKWAVE.radius + rank * SHOCKWAVE.radiusPerRank;
  emit(run, "shockwave", ship, { amount: radius });
  blast(run, radius, rank * SHOCKWAVE.damagePerRank);
}
