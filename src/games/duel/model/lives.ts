import type { BulletPool } from "#engine/model/bullet-pool";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { MISS, sweepBody } from "#engine/physics/collider";
import { CENTRE, rivalOf, TOWARDS } from "./field";
import { endMatch, matchWinner } from "./matches";
import { endRound } from "./rounds";
import { shipBody } from "./ships";
import { SHIP_SHEETS } from "./sprites";
import type { Duel, Ship } from "./state";

const HIT_STOP_TICKS: number = seconds(0.1);

/** In pixels behind a ship's middle. Blasts move by thirds of a pixel, so none stops on this very line. */
const STERN = 7.25;
/** In pixels to either side. */
const CLOSE_CALL = 20;

/** Returns whether a ship was lost, which ends the round. */
export function hitPlayers(duel: Duel): boolean {
  for (const ship of duel.ships) ship.wreck = wreckOf(duel, ship);
  const struck = duel.ships.filter(({ wreck }) => wreck);
  if (struck.length === 0) return false;

  for (const ship of struck) {
    ship.lives--;
    ship.livesLost++;
    emit(duel, "ship-lost", ship, { seat: ship.seat, sheet: SHIP_SHEETS[ship.seat] });
  }

  if (duel.ships.every(({ lives }) => lives === 0)) {
    for (const ship of duel.ships) ship.lives = 1;
    duel.suddenDeath = true;
    emit(duel, "sudden-death", CENTRE);
  }

  const winner = matchWinner(duel);
  if (winner !== null) endMatch(duel, winner);

  duel.hitStop = HIT_STOP_TICKS;
  endRound(duel);
  return true;
}

function wreckOf(duel: Duel, ship: Ship): Ship["wreck"] {
  if (duel.aids.invulnerable && ship.seat === 0) return null;

  const direct = laneOfHit(duel, duel.ships[rivalOf(ship.seat)].blast, ship);
  const lane = direct ?? laneOfHit(duel, duel.enemyBlasts, ship);
  return lane === null ? null : { by: direct === null ? "grid" : "rival", lane };
}

/** The x of a blast that strikes the ship, if one does and no shield takes it. A near miss emits a close call. */
function laneOfHit(duel: Duel, blasts: BulletPool, ship: Ship): number | null {
  const body = shipBody(ship);
  const stern = ship.y + TOWARDS[ship.seat] * STERN;

  for (let row = 0; row < blasts.count; row++) {
    const path = blasts.lastMove(row);
    if (sweepBody(path, body) !== MISS) {
      if (!ship.hasShield) return path.x;

      ship.hasShield = false;
      blasts.remove(row--);
      emit(duel, "shield-lost", ship, { seat: ship.seat });
      continue;
    }

    const isPassing = path.y < stern !== path.y + path.dy < stern;
    if (isPassing && Math.abs(path.x - ship.x) < CLOSE_CALL)
      emit(duel, "close-call", path, { seat: ship.seat });
  }
  return null;
}
