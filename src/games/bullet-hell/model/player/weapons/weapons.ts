// The upgrades that act by themselves, each on a timer of its own.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { atan2, degrees, HALF_TURN, pointAlong, QUARTER_TURN, sin } from "#engine/physics/trig";
import { fromMiddle } from "#engine/physics/vector";
import type { Run } from "../../run";
import { turnBullets } from "../blast";
import { satellitesOf } from "../satellites";
import { has, loadBombs, rankOf, type Ship } from "../ship";
import { launch, launchRing, SHOTS, type ShotKind } from "../shot-kinds";
import { isFast, isRamming, powerOf } from "../stats";
import { strikeWithin, type Targets } from "../targets";
import type { UpgradeName } from "../upgrades";
import { reachOfAim, strikeChain, strikeLine } from "./lines";
import { updateRemnants } from "./remnants";
import { fireWingmen } from "./wingmen";

interface Weapon {
  readonly upgrade: UpgradeName;
  /** In ticks. */
  readonly reload: number;
  /** It rests while the ship has this. */
  readonly replacedBy?: UpgradeName;
  /** Returns false if it held its fire, and so is still ready. */
  fire(run: Run, targets: Targets, rank: number): boolean;
}

/** Ranges are in pixels, and damage is for each rank. */
const SIGHT = 300;
const ARC = { range: 135, damage: 1.5 } as const;
const CORONA = { radius: 70, radiusPerRank: 18, damage: 0.8 } as const;
const RAIL = { radius: 5, damage: 4 } as const;
const STARS_PER_RANK = 10;
const GRINDING = { radius: 22, damage: 1.5 } as const;
export const BOW_SHOCK = { radius: 34, ahead: 12, damage: 3 } as const;
const MIRROR = { radius: 64, most: 24 } as const;

const WEAPONS: readonly Weapon[] = [
  { upgrade: "wingman", reload: 30, replacedBy: "squadron", fire: fireWingmen },
  { upgrade: "squadron", reload: 24, fire: fireWingmen },
  { upgrade: "missiles", reload: seconds(1.5), replacedBy: "swarm", fire: fireMissiles },
  { upgrade: "swarm", reload: 13, fire: releaseHornets },
  { upgrade: "limpets", reload: seconds(1.8), fire: dropLimpets },
  { upgrade: "arc", reload: seconds(0.8), fire: fireArc },
  { upgrade: "glaive", reload: seconds(1.4), fire: throwGlaives },
  { upgrade: "pulsar", reload: seconds(1.6), fire: firePulsar },
  { upgrade: "corona", reload: 20, fire: burnCorona },
  { upgrade: "ringworld", reload: 10, fire: grind },
  { upgrade: "rail", reload: seconds(2.4), fire: fireRail },
  { upgrade: "wake", reload: 6, fire: shedEmber },
  { upgrade: "comet", reload: 6, fire: ram },
  { upgrade: "riposte", reload: 6, fire: riposte },
  { upgrade: "mirror", reload: seconds(4), fire: flashMirror },
  { upgrade: "armoury", reload: seconds(40), fire: buildBomb },
];

export function fireWeapons(run: Run, targets: Targets): void {
  const { ship } = run;

  for (const { upgrade, reload, replacedBy, fire } of WEAPONS) {
    const rank = rankOf(ship, upgrade);
    if (rank === 0 || (replacedBy && has(ship, replacedBy))) continue;

    const left = Math.max(0, (ship.reloads[upgrade] ?? reload) - 1);
    ship.reloads[upgrade] = left === 0 && fire(run, targets, rank) ? reload : left;
  }
  ship.hasGrazed = false;
  updateRemnants(run, targets);
}

export function coronaRadius(ship: Ship): number {
  return CORONA.radius + CORONA.radiusPerRank * rankOf(ship, "corona");
}

function launchFan(run: Run, kind: ShotKind, angle: number, count: number, step: number): void {
  for (let shot = 0; shot < count; shot++)
    launch(run, kind, run.ship, angle + fromMiddle(shot, count) * step);
}

function fireMissiles(run: Run, targets: Targets, rank: number): boolean {
  if (!targets.nearest(run.ship, SIGHT)) return false;
  launchFan(run, SHOTS.missile, run.ship.aim, rank, degrees(55));
  emit(run, "missile-launched", run.ship);
  return true;
}

function releaseHornets(run: Run, targets: Targets): boolean {
  if (!targets.nearest(run.ship, SIGHT)) return false;
  launchRing(run, SHOTS.hornet, run.ship, run.tick, rankOf(run.ship, "missiles"));
  return true;
}

function dropLimpets(run: Run, targets: Targets, rank: number): boolean {
  if (!targets.nearest(run.ship, SIGHT)) return false;
  launchFan(run, SHOTS.limpet, run.ship.aim, rank, degrees(110));
  emit(run, "limpet-dropped", run.ship);
  return true;
}

function fireArc(run: Run, targets: Targets, rank: number): boolean {
  return strikeChain(run, targets, ARC.range, 1 + rank, ARC.damage * rank);
}

function throwGlaives(run: Run, _targets: Targets, rank: number): boolean {
  if (!run.ship.isFiring) return false;
  launchFan(run, SHOTS.glaive, run.ship.aim, rank, degrees(16));
  emit(run, "glaive-thrown", run.ship);
  return true;
}

function firePulsar(run: Run, targets: Targets, rank: number): boolean {
  const { ship } = run;
  if (!targets.nearest(ship, SIGHT)) return false;
  launchRing(run, has(ship, "fireworks") ? SHOTS.rocket : SHOTS.star, ship, ship.aim, STARS_PER_RANK * rank);
  emit(run, "pulsar-fired", ship);
  return true;
}

function burnCorona({ ship }: Run, targets: Targets, rank: number): boolean {
  if (!targets.nearest(ship, coronaRadius(ship))) return false;
  strikeWithin(targets, ship, coronaRadius(ship), CORONA.damage * rank * powerOf(ship));
  return true;
}

function grind(run: Run, targets: Targets): boolean {
  for (const moon of satellitesOf(run))
    strikeWithin(targets, moon, GRINDING.radius, GRINDING.damage * powerOf(run.ship));
  return true;
}

function fireRail(run: Run, targets: Targets, rank: number): boolean {
  const { ship } = run;
  if (!ship.isFiring) return false;
  strikeLine(run, targets, RAIL.radius, RAIL.damage * rank);
  emit(run, "rail-fired", ship, { angle: ship.aim, amount: reachOfAim(run) });
  return true;
}

function shedEmber(run: Run, _targets: Targets, rank: number): boolean {
  const { ship, tick } = run;
  if (!isFast(ship)) return false;

  const kind = has(ship, "comet") ? SHOTS.tail : SHOTS.ember;
  const astern = atan2(ship.vy, ship.vx) + HALF_TURN;
  launch(run, kind, ship, astern + sin(tick) * degrees(25), kind.damage * rank);
  return true;
}

function ram({ ship }: Run, targets: Targets): boolean {
  if (!isRamming(ship)) return false;
  const bow = pointAlong(ship, atan2(ship.vy, ship.vx), BOW_SHOCK.ahead);
  strikeWithin(targets, bow, BOW_SHOCK.radius, BOW_SHOCK.damage * powerOf(ship));
  return true;
}

function riposte(run: Run, _targets: Targets, rank: number): boolean {
  if (!run.ship.hasGrazed) return false;
  launchRing(run, SHOTS.dart, run.ship, run.ship.aim + QUARTER_TURN, 2 * rank);
  return true;
}

function flashMirror(run: Run): boolean {
  if (!run.ship.hasGrazed) return false;
  turnBullets(run, MIRROR.radius, MIRROR.most);
  emit(run, "bullets-turned", run.ship, { amount: MIRROR.radius });
  return true;
}

function buildBomb(run: Run): boolean {
  if (loadBombs(run.ship, 1) === 0) return false;
  emit(run, "bomb-earned", run.ship);
  return true;
}
