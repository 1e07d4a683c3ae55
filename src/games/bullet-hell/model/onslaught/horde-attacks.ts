import { byDifficulty } from "#engine/model/setup";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Circle, isWithin } from "#engine/physics/collider";
import { angleTo, degrees, pointAlong, polar, TURN } from "#engine/physics/trig";
import { isInView } from "../camera";
import { bulletHasteOf, restTicks } from "../enemies/pace";
import { fireFan, fireRing, fireShot } from "../hostile-fire/volleys";
import type { Run } from "../run";
import { type Horde, spawn } from "./horde";
import type { HordeKind } from "./horde-kinds";

const CHARGE_SPEED: number = perSecond(290);
/** An enemy is drawn along its velocity, so one that holds still keeps this trace of its aim. */
const AIMING = 0.001;
/** In pixels: an enemy attacks from no further than this beyond the range that it likes. */
const REACH = 50;
/** In ticks: how long one that could not attack waits to try again. */
const PATIENCE = 20;
const BROOD = 6;

/** Rest, wind up, attack. However large the horde, only a few of its small fry attack at once. */
export function attack(run: Run, horde: Horde): void {
  const { attackTimer, restTimer } = horde.extra;
  let vacancies = byDifficulty(run.setup.difficulty)(2, 3, 5, 7);

  for (let row = 0; row < horde.count; row++) {
    if (attackTimer[row] === 0) continue;
    vacancies--;
    if (--(attackTimer[row] as number) === chargeTicks(horde.kindOf(row))) letFly(run, horde, row);
  }

  for (let row = 0; row < horde.count; row++) {
    const kind = horde.kindOf(row);
    if (kind.windUp === 0 || attackTimer[row] !== 0 || --(restTimer[row] as number) > 0) continue;

    restTimer[row] = PATIENCE;
    if ((vacancies > 0 || kind.isElite) && windUp(run, horde, row)) vacancies--;
  }
}

function chargeTicks({ charge }: HordeKind): number {
  return Math.round(charge / CHARGE_SPEED);
}

/** In ticks. Zero unless it is winding up. */
export function warningLeft(horde: Horde, row: number): number {
  const timer = horde.extra.attackTimer[row] as number;
  return timer === 0 ? 0 : Math.max(0, timer - chargeTicks(horde.kindOf(row)));
}

/** It stops and takes aim, if it is near and in plain view. */
function windUp(run: Run, horde: Horde, row: number): boolean {
  const kind = horde.kindOf(row);
  const at = horde.circleOf(row);
  if (!isInView(run, at, -at.radius) || !isWithin(at, run.ship, kind.range + REACH)) return false;

  const aim = polar(angleTo(at, run.ship), AIMING);
  horde.steer(row, aim.x, aim.y);
  horde.extra.attackTimer[row] = seconds(kind.windUp) + chargeTicks(kind);
  horde.extra.restTimer[row] = restTicks(run, kind.reload);
  if (kind.charge > 0) emit(run, "charge-warning", at, { amount: at.radius });
  return true;
}

function letFly(run: Run, horde: Horde, row: number): void {
  const { name, charge } = horde.kindOf(row);
  const from = horde.circleOf(row);

  if (charge > 0) {
    const { x, y } = polar(horde.headingOf(row), CHARGE_SPEED);
    horde.steer(row, x, y);
    emit(run, "horde-charge", from, { amount: from.radius });
  } else if (name === "matriarch") hatch(run, horde, from);
  else shoot(run, from, name === "bombard");
}

function hatch(run: Run, horde: Horde, mother: Circle): void {
  for (let egg = 0; egg < BROOD; egg++) {
    const heading = (egg * TURN) / BROOD;
    spawn(run, horde, "wasp", pointAlong(mother, heading, mother.radius), heading);
  }
  emit(run, "enemy-launch", mother);
}

/** The horde fires only one look of bullet, the brightest thing on the screen. */
function shoot(run: Run, from: Circle, isSalvo: boolean): void {
  const speed = 95 * bulletHasteOf(run);
  const shot = { look: "rose-orb", from, angle: angleTo(from, run.ship), speed } as const;

  emit(run, "enemy-shot", from, { amount: from.radius });
  if (!isSalvo) {
    fireShot(run, shot);
    return;
  }
  fireRing(run, { ...shot, speed: speed * 0.7, count: 14 });
  fireFan(run, { ...shot, speed: speed * 1.2, count: 3, step: degrees(13) });
}
