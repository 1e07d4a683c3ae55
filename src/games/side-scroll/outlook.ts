// What a result says is next within reach.

import type { Figures } from "#games/logbook-figures";
import { counted, formatTicks } from "#ui/format";
import { allRelics, deathsId, hasCleared, relicsFound } from "./level-record";
import { PLACES } from "./model/campaign";
import { bSideOf, ROUTE } from "./model/journey";
import type { Run } from "./model/run";
import { allStops, relicsWanted } from "./stops";
import { MEDALS, medalTimesOf } from "./trial/medals";

export function journeyOutlook({ levelName }: Run, figures: Figures): string {
  const stops = allStops();
  const world = stops.find(({ name }) => name === levelName)?.world;

  if (levelName === ROUTE.at(-1)) {
    const deaths = stops.reduce((sum, { name }) => sum + figures.count(deathsId(name)), 0);
    const relics = `${relicsFound(figures)} of ${allRelics().length} relics`;
    return `Home, with ${relics} and ${counted(deaths, "death")} on the way.`;
  }
  if (!world || hasCleared(bSideOf(world), figures)) return "The star map has a time trial for each level.";

  const wanted = relicsWanted(world, stops, figures);
  const bSide = `The ${PLACES.get(world)} B-side`;
  return wanted > 0 ? `${bSide} opens with ${counted(wanted, "more relic")}.` : `${bSide} is open!`;
}

export function trialOutlook(run: Run): string {
  const times = medalTimesOf(run);
  const next = times && MEDALS.find((medal) => run.clock > times[medal]);
  return next
    ? `Save ${formatTicks(run.clock - times[next])} to win ${next}.`
    : "Retry to race your best ghost.";
}
