import { isTrial } from "#engine/model/time-trial";
import type { Figures } from "#games/logbook-figures";
import type { Result } from "#games/presentation";
import { formatTicks } from "#ui/format";
import { clockText } from "./clock-text";
import { CAMPAIGN, decidedWinner, PLACES } from "./model/campaign";
import { isJourney, JOURNEY, ROUTE, stopAfter, wasFoundBefore } from "./model/journey";
import { TUTORIAL } from "./model/level";
import type { Run } from "./model/run";
import { journeyOutlook, trialOutlook } from "./outlook";
import { MEDAL_NAMES, MEDAL_SHEETS, MEDALS, medalInReach, medalTimesOf } from "./trial/medals";

const LONGEST_NOTE = 28;

export function result(run: Run): Result {
  if (isTrial(run.options)) return trialResult(run);
  return isJourney(run.options) ? journeyResult(run) : runResult(run);
}

function victoryIn({ levelName }: Run, hasEscaped: boolean): string {
  if (hasEscaped) return "You escaped";
  if (levelName === TUTORIAL) return "Training complete";
  return `${PLACES.get(levelName) ?? "Level"} clear`;
}

function runResult(run: Run): Result {
  const { levelName, level, options, clock } = run;
  const isWon = decidedWinner(run) === 0;
  const hasEscaped = isWon && CAMPAIGN.has(levelName) && !options.singleLevel;
  const isTimed = isWon && !hasEscaped;

  return {
    headline: isWon ? victoryIn(run, hasEscaped) : "The chase is over",
    ticks: isTimed ? clock : undefined,
    facts: [
      ...(isTimed ? [["Time", clockText(clock)] as const] : []),
      ["Reached", level.title],
      ["Levels cleared", `${run.levelsCleared}`],
      ["Relics found", `${run.relicsFound}`],
    ],
    note: hasEscaped ? "Escaped" : level.title.slice(0, LONGEST_NOTE),
    sequel: isWon && levelName === TUTORIAL ? { label: "Full run" } : undefined,
    goOnLabel: "Go on from the checkpoint",
  };
}

function journeyResult(run: Run): Result {
  const { levelName, level, levels, clock } = run;
  const next = stopAfter(levelName, levels);
  const kept = level.relics.filter(({ id }) => run.paid.has(id) || wasFoundBefore(run, id));

  return {
    headline: victoryIn(run, levelName === ROUTE.at(-1)),
    ticks: decidedWinner(run) === 0 ? clock : undefined,
    scoreLabel: level.title,
    figure: clockText(clock),
    lossLabel: "Deaths",
    facts: [
      ["Relics", `${kept.length} of ${level.relics.length}`],
      ["Crystals", `${run.crystalsHere} of ${level.crystalCount}`],
      ["Score", `${run.score}`],
    ],
    outlook: (figures: Figures): string => journeyOutlook(run, figures),
    sequel: next ? { label: "Next level", level: next, options: { variant: JOURNEY } } : undefined,
  };
}

function trialResult(run: Run): Result {
  const times = medalTimesOf(run);
  const medal = medalInReach(run);

  return {
    headline: medal ? `${MEDAL_NAMES[medal]} medal` : "Finished",
    emblem: medal ? MEDAL_SHEETS[medal].large : "logbook/clock",
    ticks: decidedWinner(run) === 0 ? run.clock : undefined,
    scoreLabel: run.level.title,
    figure: formatTicks(run.clock),
    lossLabel: "Deaths",
    outlook: (): string => trialOutlook(run),
    facts: times && MEDALS.toReversed().map((each) => [MEDAL_NAMES[each], formatTicks(times[each])]),
  };
}
