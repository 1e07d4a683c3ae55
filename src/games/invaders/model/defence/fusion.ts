// Shots of two cannons that meet fuse into a nova, which bursts like a bomb.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { rowsOf, SHOTS, type Shots, shotSpeed } from "../projectiles";
import type { Invaders } from "../state";
import { workingPartner } from "./cannon";

const FUSION_REST_TICKS: number = seconds(3);
/** How near two shots must come, in pixels. It is longer than wide, so that two thumbs need not be exact. */
const REACH = { x: 30, y: 70 } as const;

/** True if shots that both cannons fired now would fuse. */
export function canFuse(game: Invaders): boolean {
  const [first, second] = game.cannons;
  const areWorking = second && workingPartner(game, first) && workingPartner(game, second);
  return Boolean(areWorking && game.fusionTimer === 0 && Math.abs(first.x - second.x) <= REACH.x);
}

export function fuseShots(game: Invaders): void {
  const { shots } = game;
  if (game.fusionTimer > 0) game.fusionTimer--;
  const pair = game.fusionTimer === 0 && game.cannons.length > 1 && meetingIn(shots);
  if (!pair) return;

  const [a, b] = [shots.circleOf(pair[0]), shots.circleOf(pair[1])];
  const at = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  // The later shot made the meeting, and gets the points.
  const seat = shots.extra.seat[a.y > b.y ? pair[0] : pair[1]] as number;

  shots.remove(Math.max(...pair));
  shots.remove(Math.min(...pair));
  shots.extra.seat[shots.fire(SHOTS.nova, at.x, at.y, 0, -shotSpeed(game))] = seat;
  game.fusionTimer = FUSION_REST_TICKS;
  emit(game, "shots-fused", at);
}

function meetingIn(shots: Shots): readonly [number, number] | undefined {
  const rows = rowsOf(shots).filter((row) => !shots.kindOf(row).isUnstoppable);

  for (const row of rows) {
    const { x, y } = shots.circleOf(row);
    const other = rows.find((candidate) => {
      const at = shots.circleOf(candidate);
      const isPartners = shots.extra.seat[candidate] !== shots.extra.seat[row];
      return isPartners && Math.abs(at.x - x) <= REACH.x && Math.abs(at.y - y) <= REACH.y;
    });
    if (other !== undefined) return [row, other];
  }
  return undefined;
}
