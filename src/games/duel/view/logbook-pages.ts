import { levelsOf } from "#content/levels";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { duel } from "../game";
import { BOTTOM, TOP } from "../model/field";
import { RIVALS, type RivalId } from "../model/ladder";
import { SHIP_SHEETS } from "../model/sprites";
import type { DuelLevel } from "../model/state";
import { flawlessId, standingOf, winId } from "../win-record";
import { drawGridMap } from "./grid-map";
import { drawRivalFace } from "./rival-face";
import { CHARACTERS } from "./rivals";

/** One enemy's room in a card's picture, in pixels. */
const CELL = 5;

export const pages: readonly LogPage[] = [
  {
    title: "Trophies",
    sections: (figures: Figures): Section[] => [
      {
        text: "Beat the computer on each grid. A win takes the easier trophies too.",
        cards: [...levelsOf(duel)].map(([name, level]) => gridCard(level, figures.best(winId(name)))),
      },
    ],
  },
  {
    title: "Ladder",
    sections: (figures: Figures): Section[] => [
      {
        text: "Beat each rival to meet the next. Lose no life for the crown.",
        cards: RIVALS.map((rival) => rivalCard(rival, figures)),
      },
    ],
  },
];

function rivalCard(rival: RivalId, figures: Figures): Card {
  const standing = standingOf(rival, figures);
  const isFlawless = figures.best(flawlessId(rival)) > 0;
  return {
    title: standing === "unknown" ? "???" : CHARACTERS[rival].name,
    isUnknown: standing === "unknown",
    isComplete: isFlawless,
    tokens: [
      { sheet: "logbook/cup", label: "Beaten", isWon: standing === "beaten" },
      { sheet: "logbook/crown", label: "No life lost", isWon: isFlawless },
    ],
    picture(painter: Painter, time: number): void {
      painter.fill("spaceDark");
      drawStars(painter, { x: 0, y: 0 }, time);
      drawRivalFace(painter, rival, standing, time);
    },
  };
}

function gridCard(level: DuelLevel, beaten: number): Card {
  return {
    title: level.name,
    isComplete: beaten >= DIFFICULTIES.length,
    tokens: DIFFICULTIES.map((difficulty, index) => ({
      sheet: "logbook/cup",
      label: DIFFICULTY_NAMES[difficulty],
      isWon: index < beaten,
    })),
    picture: (painter: Painter, time: number): void => drawGrid(painter, level, time),
  };
}

function drawGrid(painter: Painter, level: DuelLevel, time: number): void {
  const { width, height } = painter;
  painter.fill("spaceDark");
  drawStars(painter, { x: 0, y: 0 }, time);

  drawGridMap(painter, level, { x: width / 2, y: height / 2 }, CELL);
  painter.sprite(SHIP_SHEETS[TOP], width - 15, 15 + Math.sin(time) * 2, { frame: time * 8 });
  painter.sprite(SHIP_SHEETS[BOTTOM], 15, height - 15 + Math.cos(time) * 2, { frame: time * 8 });
}
