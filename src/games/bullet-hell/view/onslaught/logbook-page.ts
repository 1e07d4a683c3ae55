import { hash } from "#engine/art/noise";
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from "#engine/model/setup";
import { wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { Figures } from "#games/logbook-figures";
import { CARD_HEIGHT, CARD_WIDTH, type Card, type Section } from "#games/logbook-pages";
import { formatClock, formatPoints } from "#ui/format";
import { HORDE_KINDS, type HordeKind } from "../../model/onslaught/horde-kinds";
import { WINNING_CLOCK } from "../../model/onslaught/onslaught";
import { ONSLAUGHT_DAILY, onslaughtId, sightingId } from "../../onslaught-record";
import { HABITS, titleOf } from "./horde-words";

const DAYS_SHOWN = 8;
/** A picture shows a column of so many, in rows this many pixels apart. */
const MARCH = { count: 15, rows: 3, spacing: 20 } as const;

export function onslaughtSections(figures: Figures): Section[] {
  const days = [...figures.bestsUnder(ONSLAUGHT_DAILY)].sort(([a], [b]) => b.localeCompare(a));
  const dailies = days
    .slice(0, DAYS_SHOWN)
    .map(([date, score]): Card => ({ title: date, facts: [["Best", formatPoints(score)]] }));

  return [
    { heading: "Longest stands", cards: DIFFICULTIES.map((difficulty) => standCard(difficulty, figures)) },
    { heading: "The horde", cards: HORDE_KINDS.map((kind) => kindCard(kind, figures)) },
    ...(dailies.length > 0 ? [{ heading: "Latest Dailies", cards: dailies }] : []),
  ];
}

function standCard(difficulty: Difficulty, figures: Figures): Card {
  const clock = figures.best(onslaughtId("clock", difficulty));
  return {
    title: DIFFICULTY_NAMES[difficulty],
    isUnknown: clock === 0,
    isComplete: clock >= WINNING_CLOCK,
    facts: [
      ["Time", formatClock(clock)],
      ["Most kills", formatPoints(figures.best(onslaughtId("kills", difficulty)))],
    ],
  };
}

function kindCard(kind: HordeKind, figures: Figures): Card {
  const isMet = figures.best(sightingId(kind.name)) > 0;
  return {
    title: isMet ? titleOf(kind.name) : "Not met yet",
    isUnknown: !isMet,
    picture: (painter: Painter, time: number): void => drawMarch(painter, kind, time, isMet),
    facts: isMet ? [[HABITS[kind.name], ""]] : [],
  };
}

/** The small fry march past at their own pace. An elite walks alone. */
function drawMarch(
  painter: Painter,
  { sheet, speed, isElite }: HordeKind,
  time: number,
  isMet: boolean,
): void {
  const colour = isMet ? undefined : "spaceLight";
  const stepOf = (place: number): number => wrap(time * 7 + place, 2);
  painter.fill("spaceDark");
  if (isElite) {
    painter.sprite(sheet, CARD_WIDTH / 2, CARD_HEIGHT / 2, { frame: stepOf(0), colour });
    return;
  }

  for (let place = 0; place < MARCH.count; place++) {
    const loop = CARD_WIDTH + MARCH.spacing;
    const x = wrap((place * loop) / MARCH.count + (time * speed) / 2, loop) - MARCH.spacing / 2;
    const y = CARD_HEIGHT / 2 + ((place % MARCH.rows) - 1) * MARCH.spacing + 6 * (hash(place, 0) - 0.5);
    painter.sprite(sheet, x, y, { frame: stepOf(place), colour });
  }
}
