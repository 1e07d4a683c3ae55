// Practises a trial as a person would: one stretch at a time, keeping the best try of each.

import type { UserAction } from "#engine/model/actions";
import { GameplayModel, type Pilot, replayOf } from "#engine/model/gameplay-model";
import { Navigator } from "#games/side-scroll/bot/navigator";
import { type Pace, racer } from "#games/side-scroll/bot/racer";
import { sideScroll } from "#games/side-scroll/game";
import type { Level } from "#games/side-scroll/model/level";
import type { Run } from "#games/side-scroll/model/run";
import { trialSetup } from "#games/side-scroll/trial/trial-run";

type Trial = GameplayModel<Run, Level>;

/** A run up to a checkpoint or the exit, and the navigator that has brought it there. */
interface Try {
  readonly model: Trial;
  readonly navigator: Navigator;
}

/** Undefined if it does not reach the exit within so many ticks of the clock. */
export function rehearse(
  name: string,
  level: Level,
  paces: readonly Pace[],
  mostTicks: number,
): Trial | undefined {
  let kept: Try | undefined;

  do {
    let best: Try | undefined;
    for (const pace of paces)
      best = tryStretch(name, level, pace, kept, best?.model.state.clock ?? mostTicks) ?? best;
    kept = best;
  } while (kept && kept.model.decidedWinner() === null);
  return kept?.model;
}

/** Replays the run so far, and goes on to the next checkpoint. Undefined if it dies, or is too slow. */
function tryStretch(
  name: string,
  level: Level,
  pace: Pace,
  before: Try | undefined,
  mostTicks: number,
): Try | undefined {
  const model = new GameplayModel(sideScroll.mode, trialSetup(name), new Map([[name, level]]));
  const { state } = model;
  const takeOver = before?.model.state.tick ?? 0;
  const navigator = new Navigator(level);
  const replay: Pilot<Run> = replayOf(before?.model.recording ?? new Map());
  const pilot = racer(pace, navigator);

  // It knows the way already, and loses no time in finding it again.
  navigator.route = before?.navigator.route;
  model.pilots.push((run: Run): readonly UserAction[] => (run.tick < takeOver ? replay : pilot)(run));
  while (state.tick < takeOver) model.step();

  const { checkpoint } = state;
  const hasArrived = (): boolean =>
    model.decidedWinner() === 0 || (state.checkpoint !== checkpoint && state.astronaut.isGrounded);
  while (!hasArrived() && state.clock < mostTicks && state.livesLost === 0) model.step();
  return hasArrived() ? { model, navigator } : undefined;
}
