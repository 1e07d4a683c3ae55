import type { Colour } from "#engine/art/palette";
import type { Box } from "#engine/physics/vector";
import { GLYPH_ADVANCE, LINE_HEIGHT, wrapText } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import { hasEvolved, topRankOf } from "../../model/player/build";
import { has, kindOf, rankOf, type Ship } from "../../model/player/ship";
import { EVOLUTION_NAMES, pairOf, recipeOf, UPGRADES, type UpgradeName } from "../../model/player/upgrades";
import { drawDemo } from "./upgrade-demos";

const TEXT_COLUMNS = 23;
export const RANKS_WIDTH = 21;

/** What each kind of card is called, and the colour of its head. */
const KINDS: Readonly<
  Record<(typeof UPGRADES)[UpgradeName]["kind"], readonly [label: string, colour: Colour]>
> = {
  weapon: ["New weapon", "rustDark"],
  gun: ["New gun part", "cyanDeep"],
  system: ["New system", "greenDeep"],
  evolution: ["Evolution", "violetDark"],
  supply: ["Takes no slot", "spaceLight"],
};

export function drawCardFace(painter: Painter, card: Box, name: UpgradeName, ship: Ship, time: number): void {
  const { x, y, width } = card;
  const { title, text, gain = "", price, icon, kind } = UPGRADES[name];
  const middle = x + width / 2;
  const lines = wrapText(text, TEXT_COLUMNS);

  const [, colour] = KINDS[kind];
  painter.rect(x + 2, y + 2, width - 4, 22, colour, kind === "evolution" ? pulse(time, 4, 0.3) : 0.8);
  painter.sprite(icon, x + 14, y + 13);
  painter.text(title, x + 27, y + 10, { colour: "amberLight" });
  if (kind !== "evolution") drawRanks(painter, x + width - 5, y + 11, ship, name, pulse(time, 6, 0.4));

  painter.rect(x + 4, y + 25, width - 8, 72, "black");
  drawDemo(painter, name, { x: middle, y: y + 60 }, time, kindOf(ship).sheet);
  // Each on a plate of its own, since a wide demo passes behind them.
  const tag = tagOf(ship, name);
  painter.rect(x + 4, y + 25, tag.length * GLYPH_ADVANCE + 5, 11, "black");
  painter.text(tag, x + 7, y + 27, { colour: "steelLight" });
  if (gain) painter.rect(x + 4, y + 87, width - 8, 10, "black");
  painter.text(gain, middle, y + 89, { align: "centre", colour: "greenLight" });
  for (const [row, line] of lines.entries())
    painter.text(line, middle, y + 104 + row * LINE_HEIGHT, { align: "centre" });
  if (price)
    painter.text(price, middle, y + 106 + lines.length * LINE_HEIGHT, { align: "centre", colour: "pink" });
  drawFootnote(painter, card, name, ship);
}

/** The rank that a card would bring, or else what kind of card it is. */
export function tagOf(ship: Ship, name: UpgradeName): string {
  return has(ship, name) ? `Rank ${rankOf(ship, name) + 1}` : KINDS[UPGRADES[name].kind][0];
}

/** A pip for each rank, ending at `right`. The next to be taken shows with `nextAlpha`. */
export function drawRanks(
  painter: Painter,
  right: number,
  top: number,
  ship: Ship,
  name: UpgradeName,
  nextAlpha = 0,
): void {
  const ranks = topRankOf(ship, name);
  const held = rankOf(ship, name);
  const step = Math.min(7, Math.floor(RANKS_WIDTH / ranks));

  for (let rank = 0; rank < ranks; rank++) {
    const left = right - (ranks - rank) * step;
    painter.rect(left, top, step - 2, 5, rank < held ? "green" : "steelDark");
    if (rank === held) painter.rect(left, top, step - 2, 5, "greenLight", nextAlpha);
  }
}

/** What the card is made of, or what it would evolve with. That is lit if the ship has the other half. */
function drawFootnote(painter: Painter, { x, y, width, height }: Box, name: UpgradeName, ship: Ship): void {
  const top = y + height - 26;
  const recipe = recipeOf(name);
  const evolution = EVOLUTION_NAMES.find((candidate) => candidate === name);
  const note = (sheet: string, upper: string, lower: string, isLit: boolean): void => {
    painter.sprite(sheet, x + 16, top + 12, { alpha: isLit ? 1 : 0.6 });
    painter.text(upper, x + 29, top + 4, { colour: isLit ? "amber" : "steel" });
    painter.text(lower, x + 29, top + 14, { colour: isLit ? "amberLight" : "steelLight" });
  };
  if (!recipe && !evolution) return;

  painter.rect(x + 4, top - 1, width - 8, 1, "spaceLight");
  if (recipe && !hasEvolved(ship, name)) {
    const { icon, title } = UPGRADES[recipe.partner];
    note(icon, "Evolves with", `full ${title}`, has(ship, recipe.partner));
  } else if (evolution) {
    const [first, second] = pairOf(evolution);
    note(UPGRADES[first].icon, "Evolution:", "frees a slot", true);
    painter.sprite(UPGRADES[second].icon, x + width - 16, top + 12);
  }
}
