import type { Circle } from "#engine/physics/collider";
import { gridOf, type Horde } from "./horde";
import type { HordeKind } from "./horde-kinds";
import { MOTE, type Motes } from "./onslaught";

/** Both are written over in each tick, so that testing a mote allocates nothing. */
const probe: Circle = { x: 0, y: 0, radius: MOTE.radius };
let strays: Int32Array = new Int32Array(0);

/**
 * Each mote burns one enemy that it touches, and stays with that one for as long as it can, so most need no search. It
 * moves less in a tick than any enemy is wide, so its path needs no sweep.
 */
export function burnHorde(motes: Motes, horde: Horde, burn: number): void {
  const grid = gridOf(horde);
  const { x, y } = motes;
  const { prey } = motes.extra;
  const { health } = horde.extra;

  for (let stray = burnPrey(motes, horde, burn) - 1; stray >= 0; stray--) {
    const mote = strays[stray] as number;
    probe.x = x[mote] as number;
    probe.y = y[mote] as number;
    if (grid.gather(probe, 1) === 0) continue;

    const row = grid.found[0] as number;
    prey[mote] = row;
    (health[row] as number) -= burn;
  }
}

/**
 * Writes the motes that have lost their prey to `strays`, and returns how many. It counts with `hits` in place of an
 * `if`, which the processor would guess wrongly for every other mote.
 */
function burnPrey(motes: Motes, horde: Horde, burn: number): number {
  if (strays.length < motes.capacity) strays = new Int32Array(motes.capacity);
  const { count, x, y, kind, kinds } = horde;
  const { health } = horde.extra;
  const { x: moteX, y: moteY, count: moteCount } = motes;
  const { prey } = motes.extra;
  const list = strays;
  let lost = 0;

  for (let mote = 0; mote < moteCount; mote++) {
    const row = (prey[mote] as number) | 0;
    const dx = (x[row] as number) - (moteX[mote] as number);
    const dy = (y[row] as number) - (moteY[mote] as number);
    const range = (kinds[kind[row] as number] as HordeKind).radius + MOTE.radius;
    const hits = Number(dx * dx + dy * dy < range * range) & Number(row < count);

    (health[row] as number) -= burn * hits;
    list[lost] = mote;
    lost += 1 - hits;
  }
  return lost;
}
