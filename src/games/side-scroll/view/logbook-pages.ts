import { levelsOf } from "#content/levels";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { drawVignette } from "#engine/render/scenery/vignette";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { sideScroll } from "../game";
import { deathsId, hasCleared, relicId } from "../level-record";
import { FIRST_LEVEL, PLACES } from "../model/campaign";
import { type Level, TUTORIAL } from "../model/level";
import { clockText } from "./level-summary";

const BOSS_SHEETS = {
  hopper: "side-scroll/hopper",
  ram: "side-scroll/ram",
  kraken: "side-scroll/kraken",
  warden: "side-scroll/warden",
} as const;

export const pages: readonly LogPage[] = [{ title: "Worlds", sections }];

function sections(figures: Figures): Section[] {
  const levels = levelsOf(sideScroll);
  const names = new Set([...PLACES.keys(), ...levels.keys()]);
  const cards = [...names].flatMap((name) => {
    const level = levels.get(name);
    return level ? [levelCard(name, level, figures)] : [];
  });
  return [{ cards }];
}

function levelCard(name: string, level: Level, figures: Figures): Card {
  const deaths = figures.count(deathsId(name));
  const isCleared = hasCleared(name, figures);
  const isUnknown =
    name !== TUTORIAL && name !== FIRST_LEVEL && !figures.hasReached(name) && !isCleared && deaths === 0;
  const tokens = level.relics.map((_, index) => ({
    sheet: "side-scroll/relic",
    label: "",
    isWon: figures.best(relicId(name, index)) > 0,
  }));

  return {
    title: PLACES.get(name) ?? level.title,
    isUnknown,
    isComplete: isCleared && tokens.every(({ isWon }) => isWon),
    tokens,
    facts: [...timesOf(name, figures), ["Deaths", String(deaths)]],
    picture: (painter: Painter, time: number): void =>
      drawLevel(painter, level, isUnknown ? 0 : time, isUnknown),
  };
}

/** The best at each difficulty, and the best from before the rules or the level changed. */
function timesOf(name: string, { profile, mode }: Figures): [string, string][] {
  const times = DIFFICULTIES.map((difficulty): [string, string] => {
    const ticks = profile.progressOf(mode, difficulty).get(name);
    return [DIFFICULTY_NAMES[difficulty], ticks ? clockText(ticks) : "-"];
  });
  const earlier = profile
    .earlierTimes(mode)
    .flatMap(({ id, ticks }) => (id === name && ticks ? [ticks] : []));
  return earlier.length > 0 ? [...times, ["Earlier", clockText(Math.min(...earlier))]] : times;
}

function drawLevel(painter: Painter, { theme, arena }: Level, time: number, isShadow: boolean): void {
  const { width, height } = painter;
  drawVignette(painter, theme, time * 30);

  const style = { frame: time * 3, colour: isShadow ? "black" : undefined } as const;
  painter.sprite(arena ? BOSS_SHEETS[arena.boss] : "serpent/egg", width - 40, height / 2 + 4, style);
  if (!isShadow) painter.sprite("astronaut/run", 18, height - 16, { frame: time * 12 });
}
