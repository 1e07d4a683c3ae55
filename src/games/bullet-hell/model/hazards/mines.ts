import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, isWithin, MISS, type Shape, sweepBody } from "#engine/physics/collider";
import { degrees, pointAlong, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import { hurtShip } from "../player/damage";
import { strike } from "../player/strikes";
import type { Run } from "../run";
import { claimRoom, claimSpot, type Plot } from "../sector/plot";
import type { Space } from "../sector/space";

/** In pixels: a ship this near lights the fuse, and the blast reaches so far. */
export const MINE_TRIGGER = 30;
export const MINE_BLAST = 60;
/** Long enough for a ship that keeps flying to get clear. A mine that a shot or a blast lights is quicker. */
const FUSE_TICKS: number = seconds(0.9);
const QUICK_FUSE_TICKS: number = seconds(0.55);
const BLAST_DAMAGE = 15;

const MINE: Shape = disc(8);
/** Each lies within the blast of the one before. */
const STRING = { perQuid: 2, least: 3, most: 5, spacing: 52, bend: degrees(50) } as const;
/** In pixels. */
const FROM_START = 230;

export interface Mine extends Body {
  /** Ticks until it blows, or zero while it is unlit. */
  fuse: number;
  /** Ticks since it was lit. */
  burnt: number;
}

export function layMine(space: Space, { x, y }: Vector): void {
  space.mines.add({ x, y, shape: MINE, fuse: 0, burnt: 0 });
}

export function placeMines(space: Space, plot: Plot): void {
  const { random } = plot;
  for (let string = 0; string < STRING.perQuid; string++) {
    let spot = claimRoom(plot, MINE, FROM_START);
    let heading = random.between(0, TURN);

    for (let left = STRING.least + random.below(STRING.most - STRING.least + 1); spot && left > 0; left--) {
      layMine(space, spot);
      heading += random.between(-STRING.bend, STRING.bend);
      spot = left > 1 ? claimSpot(plot, pointAlong(spot, heading, STRING.spacing), MINE, FROM_START) : null;
    }
  }
}

/** Only a mine on the screen can be set off, but a chain runs on beyond it. */
export function updateMines(run: Run): void {
  const { mines } = run.space;
  for (const mine of mines.around(run.ship)) if (mine.fuse > 0) burn(run, mine);

  for (const mine of mines.within(viewOf(run.camera))) {
    if (mine.fuse > 0) continue;
    if (isShot(run, mine)) light(run, mine, QUICK_FUSE_TICKS);
    else if (isTripped(run, mine)) light(run, mine, FUSE_TICKS);
  }
}

function isShot({ shots }: Run, mine: Mine): boolean {
  for (let row = 0; row < shots.count; row++) if (sweepBody(shots.lastMove(row), mine) !== MISS) return true;
  return false;
}

/** By the ship or by a pursuer. A sapper knows where its mines are. */
function isTripped({ ship, space }: Run, mine: Mine): boolean {
  if (isWithin(ship, mine, MINE_TRIGGER)) return true;
  const touching = space.enemies.near({ x: mine.x, y: mine.y, radius: mine.shape.reach });
  return touching.some(({ isAlert, kind }) => isAlert && kind !== "sapper");
}

function light(run: Run, mine: Mine, fuse: number): void {
  mine.fuse = fuse;
  emit(run, "mine-lit", mine);
}

function burn(run: Run, mine: Mine): void {
  mine.burnt++;
  if (--mine.fuse === 0) blow(run, mine);
}

function blow(run: Run, mine: Mine): void {
  const { mines, enemies } = run.space;
  const blast = { x: mine.x, y: mine.y, radius: MINE_BLAST };

  mines.remove(mine);
  emit(run, "mine-blown", mine, { amount: MINE_BLAST, sheet: "bullet-hell/field-mine" });
  for (const next of mines.near(blast)) if (next.fuse === 0) light(run, next, QUICK_FUSE_TICKS);
  for (const enemy of enemies.near(blast)) if (enemy.health > 0) strike(run, enemy, BLAST_DAMAGE);
  if (isWithin(run.ship, mine, MINE_BLAST)) hurtShip(run, mine);
}
