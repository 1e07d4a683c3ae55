import type { ListedChoice } from "#engine/input/control-scheme";
import { STAGE_HEIGHT, STAGE_WIDTH, TICKS_PER_SECOND } from "#engine/model/units";
import { GLYPH_ADVANCE, wrapText } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { CardName, Run } from "../model/run";
import { drawStoryPicture } from "./story-pictures";

const CARDS: Readonly<Record<CardName, { readonly heading: string; readonly words: string }>> = {
  intro: {
    heading: "It hatched",
    words:
      "The thing from the egg followed you home. By morning it had coiled round the Earth, and it remembers who " +
      "woke it. One portal is still open. Run.",
  },
  "to-mars": {
    heading: "To Mars",
    words:
      "The portal lets out on red sand, inside somebody's fence. The garrison does not care what is chasing you.",
  },
  "to-europa": {
    heading: "To Europa",
    words:
      "Under Jupiter lies a frozen sea, with a city on its lid. The serpent is faster now. It has learned your stride.",
  },
  "to-rift": {
    heading: "Into the Rift",
    words:
      "The last portal leads where the egg came from. Out among the broken rocks, a lost ship is still blinking.",
  },
  outro: {
    heading: "Homeward",
    words:
      "The Rift has taken its serpent back. You set a course for Earth, and resolve to leave the next egg alone.",
  },
};

const TEXT_TOP = 284;
const COLUMNS = 78;
const LINE_GAP = 12;
const LETTERS_PER_SECOND = 70;
const FADE_SECONDS = 0.4;

export function listedCard({ card }: Run): ListedChoice[] {
  const { heading, words } = CARDS[card];
  const box = { x: 0, y: 0, width: STAGE_WIDTH, height: STAGE_HEIGHT };
  return [
    {
      box,
      title: heading,
      lines: [
        ["plain", words],
        ["hint", "Tap to go on"],
      ],
    },
  ];
}

export function drawCard(painter: Painter, { card, phaseAge }: Run, { bindingOf }: RenderContext): void {
  const time = phaseAge / TICKS_PER_SECOND;
  const { heading, words } = CARDS[card];
  const middle = painter.width / 2;

  drawStoryPicture(painter, card, time);
  painter.text(heading, middle, TEXT_TOP, { colour: "amber", align: "centre", scale: 2 });

  let letters = Math.floor(time * LETTERS_PER_SECOND);
  for (const [row, line] of wrapText(words, COLUMNS).entries()) {
    const left = middle - (line.length * GLYPH_ADVANCE) / 2;
    painter.text(line.slice(0, Math.max(0, letters)), left, TEXT_TOP + 22 + row * LINE_GAP);
    letters -= line.length;
  }

  const prompt = `${bindingOf("skip")}: go on`;
  painter.text(prompt, middle, painter.height - 16, {
    colour: "cyan",
    align: "centre",
    alpha: pulse(time, 4, 0.25),
  });
  painter.fill("black", 1 - time / FADE_SECONDS);
}
