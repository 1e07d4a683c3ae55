import { levelsOf } from "#content/levels";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { duel } from "../game";
import { BOTTOM, rivalOf, TOP } from "../model/field";
import { SHIP_SHEETS } from "../model/sprites";
import type { DuelLevel } from "../model/state";
import { winId } from "../win-record";
import { SIDES } from "./sides";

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
];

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

function drawGrid(painter: Painter, { rows }: DuelLevel, time: number): void {
  const { width, height } = painter;
  painter.fill("spaceDark");
  drawStars(painter, { x: 0, y: 0 }, time);

  for (const [row, cells] of rows.entries()) {
    for (const [column, faces] of cells.entries()) {
      if (faces === null) continue;
      const { colour, shade } = SIDES[rivalOf(faces)];
      const left = width / 2 + (column - cells.length / 2) * CELL;
      const top = height / 2 + (row - rows.length / 2) * CELL;
      painter.rect(left, top, CELL - 1, CELL - 1, shade);
      painter.rect(left, top, CELL - 2, CELL - 2, colour);
    }
  }
  painter.sprite(SHIP_SHEETS[TOP], width - 15, 15 + Math.sin(time) * 2, { frame: time * 8 });
  painter.sprite(SHIP_SHEETS[BOTTOM], 15, height - 15 + Math.cos(time) * 2, { frame: time * 8 });
}
