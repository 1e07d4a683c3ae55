import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { degrees, HALF_TURN, pointAlong, sin } from "#engine/physics/trig";
import { approach, fromMiddle } from "#engine/physics/vector";
import type { Run } from "../run";
import { aimGun } from "./aim";
import type { PlayerEvent } from "./events";
import { has, kindOf, rankOf, type Ship } from "./ship";
import type { ShipKind } from "./ship-kinds";
import { launch, SHOTS } from "./shot-kinds";
import { rateOf } from "./stats";
import type { Targets } from "./targets";
import { strikeLine } from "./weapons/lines";

/** In pixels from the ship's centre. */
export const MUZZLE = 17;
const SPREAD_STEP: number = degrees(11);
/** Focus narrows every fan to this fraction. */
const FOCUSED_FAN = 0.4;
const LANCE_GAIN = 0.3;
/** Side shots have their listed damage at this reload, and more on a slower gun. */
const USUAL_RELOAD = 8;
const HAIL = { spinUp: seconds(3), most: 4, sweep: degrees(17), sweepRate: 0.13 } as const;
const SUNBEAM = { reload: 4, gain: 1.45, radius: 5 } as const;

const REPORTS: Readonly<Record<ShipKind["gun"]["shot"], PlayerEvent>> = {
  bolt: "shot",
  pellet: "scatter-shot",
  shell: "shell-shot",
};

export function fireGun(run: Run, targets: Targets): void {
  const { ship } = run;
  const { gun } = kindOf(ship);

  ship.isFiring = aimGun(run, targets);
  ship.heat = approach(ship.heat, Number(ship.isFiring && has(ship, "hailstorm")), 1 / HAIL.spinUp);
  if (isBeaming(ship) && run.tick % SUNBEAM.reload === 0) fireSunbeam(run, targets);

  if (ship.gunTimer > 0) ship.gunTimer -= rateOf(ship);
  if (!ship.isFiring) ship.gunTimer = Math.max(0, ship.gunTimer);
  if (ship.gunTimer > 0 || !ship.isFiring) return;

  ship.gunTimer += gun.reload;
  if (!isBeaming(ship)) fireBarrels(run, ship.aim, lanceOf(ship));
  if (has(ship, "tail-gun")) fireBarrels(run, ship.aim + HALF_TURN, 1);
  fireSideShots(run);
  if (!isBeaming(ship)) emit(run, REPORTS[gun.shot], pointAlong(ship, ship.aim, MUZZLE), { angle: ship.aim });
}

export function isBeaming(ship: Ship): boolean {
  return ship.isFiring && ship.isFocused && has(ship, "sunbeam");
}

/** What Lance multiplies the damage by just now. */
function lanceOf(ship: Ship): number {
  return ship.isFocused ? 1 + LANCE_GAIN * rankOf(ship, "lance") : 1;
}

function fanOf(ship: Ship): number {
  return ship.isFocused ? FOCUSED_FAN : 1;
}

function fireBarrels(run: Run, angle: number, gain: number): void {
  const { ship } = run;
  const { shot, barrels, fan } = kindOf(ship).gun;
  const kind = gain > 1 && shot === "bolt" ? SHOTS.lance : SHOTS[shot];

  for (let barrel = 0; barrel < barrels; barrel++)
    launch(run, kind, ship, angle + fromMiddle(barrel, barrels) * fan * fanOf(ship), kind.damage * gain);
}

function fireSideShots(run: Run): void {
  const { ship, tick } = run;
  const { spark, hail } = SHOTS;
  const weight = kindOf(ship).gun.reload / USUAL_RELOAD;

  for (let pair = 1; pair <= rankOf(ship, "spread"); pair++) {
    const angle = pair * SPREAD_STEP * fanOf(ship);
    launch(run, spark, ship, ship.aim - angle, spark.damage * weight);
    launch(run, spark, ship, ship.aim + angle, spark.damage * weight);
  }
  for (let stone = Math.round(ship.heat * HAIL.most * weight); stone > 0; stone--)
    launch(run, hail, ship, ship.aim + sin(tick * HAIL.sweepRate + stone * stone) * HAIL.sweep * fanOf(ship));
}

/** The beam takes the place of the barrels, and gains from all that they would. */
function fireSunbeam(run: Run, targets: Targets): void {
  const { ship } = run;
  const { shot, barrels, reload } = kindOf(ship).gun;
  const perTick = (SHOTS[shot].damage * barrels * rateOf(ship) * lanceOf(ship)) / reload;

  strikeLine(run, targets, SUNBEAM.radius, perTick * SUNBEAM.reload * SUNBEAM.gain);
  emit(run, "sunbeam", pointAlong(ship, ship.aim, MUZZLE));
}
