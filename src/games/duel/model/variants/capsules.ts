// A capsule drifts along the halfway line, and is the prize of whoever shoots it first.

import type { Sprite } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { MISS, sweepCircle } from "#engine/physics/collider";
import { CENTRE, FIELD } from "../field";
import type { Capsule, Duel, Prize, Ship } from "../state";
import type { Variant } from "./variant";

export const PRIZE_SHEETS: Readonly<Record<Prize, string>> = {
  shield: "duel/capsule-shield",
  lance: "duel/capsule-lance",
  burst: "duel/capsule-burst",
};
export const WEAPON_TICKS: number = seconds(7);

const PRIZES = Object.keys(PRIZE_SHEETS) as Prize[];
const FIRST_WAIT: number = seconds(2);
const WAIT: number = seconds(5);
/** In pixels, and pixels per tick. */
const RADIUS = 10;
const REACH: number = FIELD.width / 2 - RADIUS;
const SPEED = 0.6;

function nextCapsule({ random }: Duel, wait: number): Capsule {
  const heading = random.pick([-1, 1]);
  return {
    x: CENTRE.x - heading * REACH,
    y: CENTRE.y,
    vx: heading * SPEED,
    prize: random.pick(PRIZES),
    wait,
  };
}

/** The capsule, unless it has yet to come. */
export function capsuleInPlay({ capsule }: Duel): Capsule | undefined {
  return capsule?.wait === 0 ? capsule : undefined;
}

function award(duel: Duel, ship: Ship, capsule: Capsule): void {
  const { prize } = capsule;
  if (prize === "shield") ship.hasShield = true;
  else ship.weapon = { kind: prize, timer: WEAPON_TICKS };

  ship.blast.clear();
  emit(duel, "capsule-won", capsule, { seat: ship.seat, text: prize, sheet: PRIZE_SHEETS[prize] });
}

export const capsules: Variant = {
  option: "capsules",
  values: ["on"],

  startRound(duel: Duel): void {
    duel.capsule = nextCapsule(duel, FIRST_WAIT);
    for (const ship of duel.ships) Object.assign(ship, { hasShield: false, weapon: undefined });
  },

  tick(duel: Duel): void {
    const capsule = duel.capsule as Capsule;
    for (const ship of duel.ships) if (ship.weapon && --ship.weapon.timer === 0) ship.weapon = undefined;

    if (capsule.wait > 0) {
      if (--capsule.wait === 0) emit(duel, "capsule", capsule);
      return;
    }
    capsule.x += capsule.vx;

    // Two blasts that strike in one tick both win it.
    const winners = duel.ships.filter(
      ({ blast }) => blast.count > 0 && sweepCircle(blast.lastMove(0), capsule.x, capsule.y, RADIUS) !== MISS,
    );
    for (const ship of winners) award(duel, ship, capsule);
    if (winners.length > 0 || Math.abs(capsule.x - CENTRE.x) > REACH) duel.capsule = nextCapsule(duel, WAIT);
  },

  sprites(duel: Duel): Sprite[] {
    const capsule = duel.phase === "fight" && capsuleInPlay(duel);
    if (!capsule) return [];
    const { x, y, vx, prize } = capsule;
    // Over the grid, which it passes through.
    return [{ sheet: PRIZE_SHEETS[prize], layer: "player", x, y, vx, frame: duel.tick / 10 }];
  },
};
