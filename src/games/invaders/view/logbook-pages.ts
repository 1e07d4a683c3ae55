import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import { drawVignette } from "#engine/render/scenery/vignette";
import type { Figures } from "#games/logbook-figures";
import type { Card, LogPage, Section } from "#games/logbook-pages";
import { felledId, metId } from "../enemy-record";
import { invaders } from "../game";
import { HELP } from "../help";
import { MEDAL_NAMES, medalId } from "../medal-record";
import { SPECIES, type Species, speciesSheet } from "../model/fleet/species";
import { MOTHERSHIPS, type MothershipClass } from "../model/mothership/designs";
import type { Wave, WorldName } from "../model/wave";
import { SCENERY } from "./worlds";

/** Between two aliens of a card, in pixels. */
const PITCH = { x: 25, y: 20 } as const;

export const pages: readonly LogPage[] = [
  { title: "Medals", sections: medalSections },
  {
    title: "Enemies",
    sections: (figures: Figures): Section[] => [
      {
        heading: "Aliens",
        cards: (Object.keys(SPECIES) as Species[]).map((species, index) =>
          alienCard(species, index, figures),
        ),
      },
      {
        heading: "Motherships",
        cards: [...levelsOf(invaders).values()].flatMap((wave) =>
          wave.mothership ? shipCard(wave, wave.mothership, figures) : [],
        ),
      },
    ],
  },
];

/** One for each world. */
function medalSections(figures: Figures): Section[] {
  const waves = [...levelsOf(invaders)];
  const cards = waves.map(([name, wave], index) => ({
    world: wave.world,
    card: waveCard(name, wave, index, figures),
  }));
  return [...new Set(cards.map(({ world }) => world))].map((world) => ({
    heading: `Over ${SCENERY[world].name}`,
    cards: cards.filter((entry) => entry.world === world).map(({ card }) => card),
  }));
}

function alienCard(species: Species, index: number, figures: Figures): Card {
  const sheet = speciesSheet(species);
  const isUnknown = !figures.best(metId(species));
  const { name = species, note = "" } = HELP.things.find((thing) => thing.sheet === sheet) ?? {};

  return {
    title: isUnknown ? "Not yet shot" : name,
    isUnknown,
    facts: isUnknown ? [] : [["", note]],
    picture(painter: Painter, time: number): void {
      drawPlace(painter, "moon", index);
      const style = {
        frame: time * 2,
        scaleX: 2,
        scaleY: 2,
        colour: isUnknown ? "black" : undefined,
      } as const;
      painter.sprite(sheet, painter.width / 2, painter.height / 2, style);
    },
  };
}

function shipCard(wave: Wave, shipClass: MothershipClass, figures: Figures): Card {
  const isUnknown = !figures.best(metId(shipClass));
  const isWon = figures.best(felledId(shipClass)) > 0;

  return {
    title: isUnknown ? "Not yet met" : MOTHERSHIPS[shipClass].title,
    isUnknown,
    isComplete: isWon,
    tokens: [{ sheet: "invaders/medal", label: "Brought down", isWon }],
    picture(painter: Painter, time: number): void {
      drawPlace(painter, wave.world, 0);
      drawFleet(painter, wave, isUnknown ? 0 : time, isUnknown);
    },
  };
}

function drawPlace(painter: Painter, world: WorldName, index: number): void {
  drawVignette(painter, world === "moon" ? "lunar" : world, index * 130);
}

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
      drawPlace(painter, wave.world, index);
      drawFleet(painter, wave, isUnknown ? 0 : time, isUnknown);
    },
  };
}

/** Its mothership, or else the middle of its formation's top, middle and bottom rows. */
function drawFleet(painter: Painter, { formation, mothership }: Wave, time: number, isShadow: boolean): void {
  const style = { frame: time * 2, colour: isShadow ? "black" : undefined } as const;
  const middle = painter.width / 2 + (Math.floor(time * 2) % 2) * 2;
  if (mothership) {
    painter.sprite(MOTHERSHIPS[mothership].sheet, middle, 38, style);
    painter.sprite("invaders/core", middle, 54, style);
    return;
  }

  const rows = [0, formation.length >> 1, formation.length - 1].map((row) => formation[row] ?? []);
  for (const [row, cells] of rows.entries()) {
    for (let column = -2; column <= 2; column++) {
      const species = cells[Math.round(((column + 2) / 4) * (cells.length - 1))];
      const sheet = species && speciesSheet(species);
      if (sheet) painter.sprite(sheet, middle + column * PITCH.x, 14 + row * PITCH.y, style);
    }
  }
}
