import { wasPressed } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { angleTo, pointAlong } from "#engine/physics/trig";
import { distance, type Vector } from "#engine/physics/vector";
import { standingBoss } from "../bosses";
import type { Run } from "../run";
import { nearestFreeSpot } from "../sector/space";
import { cursorOf } from "./aim";
import { clearBullets } from "./blast";
import { makeSafe } from "./damage";
import { has, hullOf, kindOf, putShip, rankOf, type Ship } from "./ship";
import { powerOf } from "./stats";
import { strikeWithin, type Targets } from "./targets";
import { strikeChain } from "./weapons/lines";
import { leaveOutpost, openHole } from "./weapons/remnants";

/** What a rank of Capacitor adds to the speed of the recharge. */
const CAPACITOR_GAIN = 0.5;
/** A press this long before the recharge ends is kept for it. */
const EARLY_PRESS: number = seconds(0.2);
const AMBUSH_TICKS: number = seconds(1.5);
/** In pixels, and in hit points. */
const SHOCKWAVE = { radius: 36, radiusPerRank: 22, damagePerRank: 5 } as const;
const SLASH = { radius: 14, damage: 7 } as const;
const TEMPEST = { range: 300, links: 8, damage: 8 } as const;

/** However fast it recharges, a ship that teleports is safe for at most half of the time. */
export function rechargeTicks(ship: Ship): number {
  const { recharge, safety } = kindOf(ship).teleport;
  return Math.max(2 * safety, Math.round(recharge / (1 + CAPACITOR_GAIN * rankOf(ship, "capacitor"))));
}

/** Where the ship would arrive if it were sent to this point. */
export function landingSpot(run: Run, wanted: Vector): Vector {
  return nearestFreeSpot(run.space, hullOf(wanted), standingBoss(run));
}

export function teleport(run: Run, targets: Targets): void {
  const { ship } = run;
  if (ship.teleportTimer > 0 && --ship.teleportTimer === 0) emit(run, "teleport-ready", ship);

  if (wasPressed(run.seats[0], "teleport")) {
    ship.wantsTeleport = ship.teleportTimer <= EARLY_PRESS;
    if (!ship.wantsTeleport) emit(run, "refused", ship);
  }
  if (ship.wantsTeleport && ship.teleportTimer === 0) jump(run, targets, destinationOf(run));
}

/** Last in a tick, so that the mark is on the very spot that a teleport in the next would take. */
export function markLanding(run: Run): void {
  const wanted = cursorOf(run);
  const landing = run.ship.teleportTimer === 0 ? destinationOf(run) : wanted;
  run.ship.landing = isWithin(landing, wanted, 1) ? null : landing;
}

/** Under the cursor, or as far towards it as the ship's teleport reaches. */
function destinationOf(run: Run): Vector {
  const { ship } = run;
  const { reach } = kindOf(ship).teleport;
  const cursor = cursorOf(run);
  return landingSpot(
    run,
    isWithin(ship, cursor, reach) ? cursor : pointAlong(ship, angleTo(ship, cursor), reach),
  );
}

function jump(run: Run, targets: Targets, to: Vector): void {
  const { ship } = run;
  const wayBack = { angle: angleTo(to, ship), amount: distance(to, ship) };
  const {
    sheet,
    teleport: { style, safety },
  } = kindOf(ship);

  emit(run, "teleport-out", ship, { angle: ship.heading, sheet });
  if (style === "slash") slash(ship, targets, to);
  if (style === "outpost") leaveOutpost(run);
  if (has(ship, "singularity")) openHole(run);

  putShip(ship, to);
  run.record.teleports++;
  ship.teleportTimer = rechargeTicks(ship);
  ship.ambushTimer = AMBUSH_TICKS;
  ship.heat = 0;
  makeSafe(ship, safety);
  emit(run, style === "slash" ? "slash" : "teleport-in", ship, wayBack);

  if (has(ship, "shockwave")) landShockwave(run, targets, rankOf(ship, "shockwave"));
  if (has(ship, "tempest")) strikeChain(run, targets, TEMPEST.range, TEMPEST.links, TEMPEST.damage);
}

function slash(ship: Ship, targets: Targets, to: Vector): void {
  const { x, y } = ship;
  targets.strikeAlong(
    { x, y, dx: to.x - x, dy: to.y - y, radius: SLASH.radius },
    SLASH.damage * powerOf(ship),
  );
}

function landShockwave(run: Run, targets: Targets, rank: number): void {
  const { ship } = run;
  const radius = SHOCKWAVE.radius + rank * SHOCKWAVE.radiusPerRank;
  emit(run, "shockwave", ship, { amount: radius });
  clearBullets(run, radius);
  strikeWithin(targets, ship, radius, rank * SHOCKWAVE.damagePerRank * powerOf(ship));
}
