import { MISS, sweepBody } from "../../../physics/collider";
import type { BulletPool } from "../../bullet-pool";
import type { Winner } from "../../mode";
import { seconds } from "../../units";
import { emit } from "../../world";
import { CENTRE, rivalOf } from "./field";
import { SHIP_SHEETS } from "./picture";
import { endRound } from "./rounds";
import { shipBody } from "./ships";
import type { Duel, Ship } from "./state";

const HIT_STOP_TICKS: number = seconds(0.1);

/** Returns whether a ship was lost, which ends the round. */
export function hitPlayers(duel: Duel): boolean {
  for (const ship of duel.ships) ship.wreckedBy = struckBy(duel, ship);
  const struck = duel.ships.filter(({ wreckedBy }) => wreckedBy);
  if (struck.length === 0) return false;

  for (const ship of struck) {
    ship.lives--;
    ship.livesLost++;
    emit(duel, "ship-lost", ship, { amount: ship.seat, sheet: SHIP_SHEETS[ship.seat] });
  }

  if (duel.ships.every(({ lives }) => lives === 0)) {
    for (const ship of duel.ships) ship.lives = 1;
    duel.suddenDeath = true;
    emit(duel, "sudden-death", CENTRE);
  }

  duel.hitStop = HIT_STOP_TICKS;
  endRound(duel);
  return true;
}

export function checkWinner({ ships }: Duel): Winner | null {
  const loser = ships.find(({ lives }) => lives === 0);
  return loser ? rivalOf(loser.seat) : null;
}

function struckBy(duel: Duel, ship: Ship): Ship["wreckedBy"] {
  if (duel.aids.invulnerable && ship.seat === 0) return null;
  if (strikes(duel.ships[rivalOf(ship.seat)].blast, ship)) return "rival";
  return strikes(duel.enemyBlasts, ship) ? "grid" : null;
}

function strikes(blasts: BulletPool, ship: Ship): boolean {
  const body = shipBody(ship);
  for (let row = 0; row < blasts.count; row++) {
    if (sweepBody(blasts.lastMove(row), body) !== MISS) return true;
  }
  return false;
}
