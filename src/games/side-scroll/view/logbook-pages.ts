import { levelsOf } from "#content/levels";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { formatTicks } from "#ui/format";
import { clockText } from "../clock-text";
import { sideScroll } from "../game";
import { bestTrial, crystalsKept, deathsId, hasCleared, medalWon, relicsKept } from "../level-record";
import { PLACES } from "../model/campaign";
import { isOnMap, WORLDS, type WorldName } from "../model/journey";
import { type Level, TUTORIAL } from "../model/level";
import { allStops, openStops } from "../stops";
import { MEDAL_SHEETS, trialRecordOf } from "../trial/medals";
import { drawLevelPicture } from "./level-picture";

export const pages: readonly LogPage[] = [{ title: "Worlds", sections }];

/** A section for each world, and one for the tutorial and any levels that are not on the map. */
function sections(figures: Figures): Section[] {
  const stops = allStops();
  const open = openStops(stops, figures.profile.progressOf(figures.mode), figures);
  const sectionOf = (world: WorldName): Section => ({
    heading: PLACES.get(world),
    cards: stops
      .filter((stop) => stop.world === world)
      .map((stop) => levelCard(stop.name, stop.level, open.includes(stop), figures)),
  });
  const others = [...levelsOf(sideScroll)].flatMap(([name, level]) =>
    isOnMap(name) && name !== TUTORIAL ? [] : [levelCard(name, level, true, figures)],
  );

  const all = [...WORLDS.map(sectionOf), { heading: "Other levels", cards: others }];
  return all.filter(({ cards }) => cards?.length);
}

function levelCard(name: string, level: Level, isOpen: boolean, figures: Figures): Card {
  const deaths = figures.count(deathsId(name));
  const trial = bestTrial(name, figures);
  const isUnknown = !isOpen && deaths === 0 && !trial;
  const relics = relicsKept(name, level, figures).map((isWon) => ({
    sheet: "side-scroll/relic",
    label: "",
    isWon,
  }));
  const medal = medalWon(name, figures);
  const medals = trialRecordOf(name)
    ? [{ sheet: MEDAL_SHEETS[medal ?? "bronze"].small, label: "", isWon: !!medal }]
    : [];

  return {
    title: level.title,
    isUnknown,
    isComplete:
      hasCleared(name, figures) &&
      relics.every(({ isWon }) => isWon) &&
      (medal === "gold" || medals.length === 0),
    tokens: [...relics, ...medals],
    facts: [
      ...timesOf(name, figures),
      ["Trial", trial ? formatTicks(trial) : "-"],
      ["Crystals", crystalsKept(name, level, figures)],
      ["Deaths", String(deaths)],
    ],
    picture: (painter: Painter, time: number): void =>
      drawLevelPicture(painter, level, isUnknown ? 0 : time, isUnknown),
  };
}

/** The best at each difficulty that has one, and the best from before the rules or the level changed. */
function timesOf(name: string, { profile, mode }: Figures): [string, string][] {
  const times = DIFFICULTIES.flatMap((difficulty): [string, string][] => {
    const ticks = profile.progressOf(mode, difficulty).get(name);
    return ticks ? [[DIFFICULTY_NAMES[difficulty], clockText(ticks)]] : [];
  });
  const earlier = profile
    .earlierTimes(mode)
    .flatMap(({ id, ticks }) => (id === name && ticks ? [ticks] : []));
  return earlier.length > 0 ? [...times, ["Earlier", clockText(Math.min(...earlier))]] : times;
}
