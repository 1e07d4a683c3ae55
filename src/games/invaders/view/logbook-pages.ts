import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import { drawVignette } from "#engine/render/scenery/vignette";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { invaders } from "../game";
import { MEDAL_NAMES, medalId } from "../medal-record";
import { SPECIES } from "../model/fleet/aliens";
import { MOTHERSHIPS } from "../model/mothership/designs";
import type { Wave } from "../model/wave";

/** Between two aliens of a card, in pixels. */
const PITCH = { x: 25, y: 20 } as const;

export const pages: readonly LogPage[] = [
  {
    title: "Medals",
    sections: (figures: Figures): Section[] => [
      { cards: [...levelsOf(invaders)].map(([name, wave], index) => waveCard(name, wave, index, figures)) },
    ],
  },
];

function waveCard(name: string, wave: Wave, index: number, figures: Figures): Card {
  const isUnknown = index > 0 && !figures.best(`reached/${name}`);
  const tokens = MEDAL_NAMES.map((label) => ({
    sheet: "invaders/medal",
    label,
    isWon: figures.best(medalId(name, label)) > 0,
  }));

  return {
    title: `${index + 1}. ${wave.title}`,
    isUnknown,
    isComplete: tokens.every(({ isWon }) => isWon),
    tokens,
    picture(painter: Painter, time: number): void {
      drawVignette(painter, wave.world === "moon" ? "lunar" : wave.world, index * 130);
      drawFleet(painter, wave, isUnknown ? 0 : time, isUnknown);
    },
  };
}

/** Its mothership, or else the middle of its formation's top, middle and bottom rows. */
function drawFleet(painter: Painter, { formation, mothership }: Wave, time: number, isShadow: boolean): void {
  const style = { frame: time * 2, colour: isShadow ? "black" : undefined } as const;
  const middle = painter.width / 2 + (Math.floor(time * 2) % 2) * 2;
  if (mothership) {
    painter.sprite(MOTHERSHIPS[mothership].sheet, middle, 36, style);
    painter.sprite("invaders/core", middle, 40, style);
    return;
  }

  const rows = [0, formation.length >> 1, formation.length - 1].map((row) => formation[row] ?? []);
  for (const [row, cells] of rows.entries()) {
    for (let column = -2; column <= 2; column++) {
      const species = cells[Math.round(((column + 2) / 4) * (cells.length - 1))];
      const sheet = species && SPECIES[species].sheets.at(-1);
      if (sheet) painter.sprite(sheet, middle + column * PITCH.x, 14 + row * PITCH.y, style);
    }
  }
}
