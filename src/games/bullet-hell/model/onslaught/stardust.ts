// Stardust is the ship's answer to the horde: a wind of motes that pass through enemies and burn them as they go.
// Each core that the ship takes thickens it.

import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { angleTo, cos, GOLDEN_ANGLE, pointAlong, sin, wrapAngle } from "#engine/physics/trig";
import { contains, type Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import { loadBombs } from "../player/ship";
import type { Run } from "../run";
import { burnHorde } from "./burning";
import { collect, MOTE, type Onslaught } from "./onslaught";
import { toughnessOf } from "./waves";

export const MOST_CORES = 20;
export const MOTE_SPEED: number = perSecond(75);
export const MOTE_LIFE: number = seconds(5);
/** In pixels. Motes start clear of the ship, so that it is never lost among them. */
const HOLLOW = 30;
const VIEW_MARGIN = 8;
/** In pixels: a core is drawn in from the first distance, and taken at the second. */
const CORE = { pull: 60, touch: 14, speed: perSecond(260), points: 1000 } as const;

function motesPerSecond(cores: number): number {
  return 2.5 * cores * (cores + 2);
}

/** In hit points for each tick of touch. More cores make many more motes, but each burns less. */
function burnOf(cores: number): number {
  return (0.5 + 0.35 * cores) / motesPerSecond(Math.max(1, cores));
}

/** Each mote leaves a golden angle round from the last, and keeps the ship's own velocity. */
export function shedMotes({ ship }: Run, onslaught: Onslaught): void {
  const { motes, cores } = onslaught;
  const due = collect(onslaught, "motes", perSecond(motesPerSecond(cores)));

  for (let mote = 0; mote < due; mote++) {
    onslaught.moteAngle = wrapAngle(onslaught.moteAngle + GOLDEN_ANGLE);
    const x = cos(onslaught.moteAngle);
    const y = sin(onslaught.moteAngle);
    const row = motes.fire(
      MOTE,
      ship.x + x * HOLLOW,
      ship.y + y * HOLLOW,
      ship.vx + x * MOTE_SPEED,
      ship.vy + y * MOTE_SPEED,
    );
    if (row >= 0) motes.extra.life[row] = MOTE_LIFE;
  }
}

export function moveMotes(run: Run, onslaught: Onslaught): void {
  const { motes, horde } = onslaught;
  const { x, y } = motes;
  const { life } = motes.extra;
  const field = viewOf(run.camera, VIEW_MARGIN);

  motes.move();
  for (let row = motes.count - 1; row >= 0; row--)
    if (--(life[row] as number) <= 0 || !contains(field, x[row] as number, y[row] as number))
      motes.remove(row);
  burnHorde(motes, horde, burnOf(onslaught.cores) / toughnessOf(run, onslaught));
}

/** A core waits where its elite fell. When the horde is routed, all fly to the ship. */
export function gatherCores(run: Run, onslaught: Onslaught): void {
  const { ship } = run;
  const isRouted = onslaught.routTimer > 0;
  const drawn = (core: Vector): Vector =>
    isRouted || isWithin(core, ship, CORE.pull) ? pointAlong(core, angleTo(core, ship), CORE.speed) : core;
  const left = onslaught.drops.map(drawn).filter((core) => !isWithin(core, ship, CORE.touch));

  for (let taken = left.length; taken < onslaught.drops.length; taken++) takeCore(run, onslaught);
  onslaught.drops = left;
}

/** A core that there is no room for becomes a bomb. */
export function takeCore(run: Run, onslaught: Onslaught): void {
  const isFull = onslaught.cores === MOST_CORES;
  if (!isFull) onslaught.cores++;
  const text = isFull && loadBombs(run.ship, 1) > 0 ? "+1 bomb" : `Stardust ${onslaught.cores}`;

  run.score += CORE.points;
  emit(run, "core-taken", run.ship, { text, points: CORE.points, amount: onslaught.cores });
}
