import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Cannon } from "../defence/cannon";
import type { Invaders } from "../state";
import type { LineName } from "./chain";

/** Points that come closer together than this are shown as one sum. */
const SUMMING_TICKS: number = seconds(0.25);

/** A cannon's latest points, where the last of them were won. */
export interface Takings extends Vector {
  readonly points: number;
  readonly tick: number;
  /** The columns and rows among them. */
  readonly lines: readonly LineName[];
}

/** Scores so many points times the cannon's multiplier, and returns what that came to. */
export function pay(game: Invaders, cannon: Cannon, points: number): number {
  const paid = points * cannon.chain.multiplier;
  game.score += paid;
  return paid;
}

/** For what both cannons have earned, the higher multiplier counts. */
export function teamMultiplier({ cannons }: Invaders): number {
  return Math.max(...cannons.map(({ chain }) => chain.multiplier));
}

/** Kills can come by the dozen, so their points are shown as a running sum. */
export function noteTakings(
  { tick }: Invaders,
  cannon: Cannon,
  { x, y }: Vector,
  points: number,
  line?: LineName,
): void {
  if (points === 0) return;

  const { takings } = cannon;
  const before = takings && tick - takings.tick <= SUMMING_TICKS ? takings : { points: 0, lines: [] };
  cannon.takings = {
    x,
    y,
    tick,
    points: before.points + points,
    lines: line ? [...before.lines, line] : before.lines,
  };
}
