import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import type { Lap } from "#games/ghost";

const SHOWN_TICKS: number = seconds(3);

/** The ticks by which the player was behind at the checkpoint just passed, or at the exit. Negative if ahead. */
export function latestGap(own: Lap, rival: Lap): number | undefined {
  if (own.isFinished) return rival.isFinished ? own.ticks - rival.ticks : undefined;

  const [mine, theirs] = [own.splits.at(-1), rival.splits[own.splits.length - 1]];
  if (mine === undefined || theirs === undefined || own.ticks - mine > SHOWN_TICKS) return undefined;
  return mine - theirs;
}

/** In hundredths, so that a single tick shows. */
export function gapText(gap: number, rival: string): string {
  if (gap === 0) return `Level with ${rival}`;

  const amount = (Math.abs(gap) / TICKS_PER_SECOND).toFixed(2);
  return gap < 0 ? `${amount} s ahead of ${rival}` : `${amount} s behind ${rival}`;
}
