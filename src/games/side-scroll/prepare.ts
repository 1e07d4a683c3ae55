import { levelsOf } from "#content/levels";
import type { Options } from "#engine/model/setup";
import { isTrial, TRIAL_DIFFICULTY, trialOf } from "#engine/model/time-trial";
import { bestLap } from "#games/ghost-keeper";
import type { Figures } from "#games/logbook-figures";
import type { StartRequest } from "#games/start-request";
import { sideScroll } from "./game";
import { hasCleared, relicsKept } from "./level-record";
import { FIRST_LEVEL } from "./model/campaign";
import { isJourney } from "./model/journey";
import { PRESETS } from "./presets";
import { allStops, nextStop, openStops } from "./stops";

/** A journey or a trial that names no level is of the one that the player has come to. */
export function prepare(request: StartRequest, figures: Figures): StartRequest {
  if (isTrial(request.options)) return prepareTrial(request, figures);
  return isJourney(request.options) ? prepareJourney(request, figures) : request;
}

function prepareTrial(request: StartRequest, figures: Figures): StartRequest {
  const level = request.level ?? levelCome(figures);
  const preset = PRESETS.find(({ difficulty }) => difficulty === TRIAL_DIFFICULTY) ?? request.preset;
  const settled = { ...request, level, preset };

  const bestTicks = bestLap(settled, trialOf(level), figures.profile)?.ticks ?? 0;
  // Whichever ghost a challenger raced, the one to race now is theirs.
  const rival: Options = request.challenge ? { rival: "challenger" } : {};
  return { ...settled, options: { ...request.options, ...rival, bestTicks } };
}

function prepareJourney(request: StartRequest, figures: Figures): StartRequest {
  const name = request.level ?? levelCome(figures);
  const level = levelsOf(sideScroll).get(name);
  const kept = level ? relicsKept(name, level, figures) : [];

  const past = {
    relicsKept: kept.reduce((bits, isKept, index) => bits | (Number(isKept) << index), 0),
    wasCleared: hasCleared(name, figures),
  };
  return { ...request, level: name, options: { ...request.options, ...past } };
}

function levelCome(figures: Figures): string {
  const stops = allStops().filter(({ world }) => world);
  const open = openStops(stops, figures.profile.progressOf(figures.mode), figures);
  return nextStop(open, figures)?.name ?? FIRST_LEVEL;
}
