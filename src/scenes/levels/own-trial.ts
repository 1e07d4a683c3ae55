// A time trial in one of "My levels". Gold is its author's time, or without one the autopilot's.

import { levelHash } from "#engine/formats/level-hash";
import { TRIAL } from "#engine/model/time-trial";
import { seconds } from "#engine/model/units";
import type { Game } from "#games/game";
import { Match } from "#games/match";
import type { StartRequest } from "#games/start-request";
import type { LevelRecord } from "#storage/level-records";
import { notify } from "#ui/notices";

const LONGEST_RUN: number = seconds(5 * 60);
/** The autopilot runs for so long at a time, so that the page still answers. */
const SLICE_MS = 30;

export function hasTrials({ linkOptions }: Game): boolean {
  const variants = linkOptions?.variant;
  return Array.isArray(variants) && variants.includes(TRIAL);
}

/** Without a `par`, the trial has a clock and a ghost but no medals. */
export function asTrial(
  request: StartRequest,
  own: LevelRecord,
  par = own.timeToBeat?.ticks ?? 0,
): StartRequest {
  return {
    ...request,
    levelHash: levelHash(own.files),
    options: { ...request.options, variant: TRIAL, par },
  };
}

/** Starts the trial, unless the button that asked for it has left the screen by then. */
export async function playTrial(
  request: StartRequest,
  own: LevelRecord,
  asker: HTMLButtonElement,
  play: (request: StartRequest) => void,
): Promise<void> {
  if (own.timeToBeat) return play(asTrial(request, own));
  if (asker.ariaBusy) return;

  asker.ariaBusy = "true";
  asker.textContent = "Setting the medals…";
  const par = await autopilotTime(asTrial(request, own), () => asker.isConnected);
  if (!asker.isConnected) return;

  if (!par) notify("The autopilot cannot finish this level, so it has no medals yet.");
  play(asTrial(request, own, par));
}

async function autopilotTime(request: StartRequest, isWanted: () => boolean): Promise<number | undefined> {
  const { model, presentation } = Match.start({ ...request, autopilot: true }, {});
  const isRunning = (): boolean => model.decidedWinner() === null && model.state.tick < LONGEST_RUN;

  while (isRunning() && isWanted()) {
    await new Promise((resume) => setTimeout(resume));
    for (const end = performance.now() + SLICE_MS; isRunning() && performance.now() < end; ) model.step();
  }
  return presentation.result(model.state).ticks;
}
