import { STAGE_WIDTH } from "#engine/model/units";
import { type Box, fromMiddle } from "#engine/physics/vector";
import { LINE_HEIGHT, wrapText } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CARD_CONTROLS, DEAL_TICKS } from "../../model/card-hand";
import { hasEvolved, slotsOf, topRankOf } from "../../model/player/build";
import { CARDS, type Choice, REROLL, REROLL_BUTTON } from "../../model/player/choice";
import { has, kindOf, rankOf, type Ship } from "../../model/player/ship";
import { EVOLUTION_NAMES, pairOf, recipeOf, UPGRADES, type UpgradeName } from "../../model/player/upgrades";
import type { Run } from "../../model/run";
import { drawDemo } from "./upgrade-demos";

const MIDDLE: number = STAGE_WIDTH / 2;
const TEXT_COLUMNS = 23;
/** In pixels. */
const SLOT = { top: 324, spacing: 29 } as const;
const RANKS_WIDTH = 21;

/** The three upgrades on offer, over the frozen world. */
export function drawCards(painter: Painter, { ship }: Run, choice: Choice, context: RenderContext): void {
  const dealt = Math.min(1, choice.age / DEAL_TICKS);
  painter.fill("black", 0.72 * Math.min(1, dealt * 2));
  painter.text(`Level ${ship.level + 1}: choose one`, MIDDLE, 73, {
    align: "centre",
    scale: 2,
    colour: "green",
  });
  drawReroll(painter, ship, context.bindingOf(REROLL));
  drawSlots(painter, ship);

  for (const [index, name] of choice.offers.entries()) {
    const place = CARDS[index] as Box;
    const isSelected = index === choice.selected;
    const card = { ...place, y: Math.round(place.y + (1 - dealt) ** 3 * (60 + 40 * index)) };
    const key = context.bindingOf(CARD_CONTROLS[index] as string);

    const isEvolution = UPGRADES[name].kind === "evolution";

    painter.panel(card.x, card.y, card.width, card.height, isSelected ? "amber" : "steelDark");
    if (isEvolution)
      painter.rect(card.x + 2, card.y + 2, card.width - 4, 22, "violetDark", pulse(context.time, 4, 0.3));
    if (isSelected) painter.border(card.x - 2, card.y - 2, card.width + 4, card.height + 4, "amber", 0.6);
    drawCardFace(painter, card, name, ship, context.time);
    painter.text(key, card.x + card.width / 2, card.y + card.height + 8, {
      align: "centre",
      colour: isSelected ? "amber" : "steelLight",
    });
  }
}

function drawCardFace(painter: Painter, card: Box, name: UpgradeName, ship: Ship, time: number): void {
  const { x, y, width } = card;
  const { title, text, price, icon, kind } = UPGRADES[name];
  const middle = x + width / 2;
  const lines = wrapText(text, TEXT_COLUMNS);

  painter.sprite(icon, x + 14, y + 13);
  painter.text(title, x + 27, y + 10, { colour: "amberLight" });
  if (kind !== "evolution") drawRanks(painter, x + width - 5, y + 11, ship, name, pulse(time, 6, 0.4));

  painter.rect(x + 4, y + 25, width - 8, 72, "black");
  drawDemo(painter, name, { x: middle, y: y + 61 }, time, kindOf(ship).sheet);
  for (const [row, line] of lines.entries())
    painter.text(line, middle, y + 104 + row * LINE_HEIGHT, { align: "centre" });
  if (price)
    painter.text(price, middle, y + 106 + lines.length * LINE_HEIGHT, { align: "centre", colour: "pink" });
  drawFootnote(painter, card, name, ship);
}

/** A pip for each rank, ending at `right`. The next to be taken shows with `nextAlpha`. */
function drawRanks(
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
    painter.rect(left, top, step - 2, 5, rank < held ? "green" : "spaceLight");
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

function drawReroll(painter: Painter, { rerolls }: Ship, key: string): void {
  const { x, y, width, height } = REROLL_BUTTON;
  const label = `[${key}] Reroll ×${rerolls}`;
  painter.panel(x, y, width, height, rerolls > 0 ? "cyan" : "spaceLight");
  painter.text(label, x + width / 2, y + 9, { align: "centre", colour: rerolls > 0 ? "cyanLight" : "steel" });
}

function drawSlots(painter: Painter, ship: Ship): void {
  const held = slotsOf(ship);
  const count = Math.max(ship.slots, held.length);

  for (let slot = 0; slot < count; slot++) {
    const x = MIDDLE + fromMiddle(slot, count) * SLOT.spacing;
    const name = held[slot];
    painter.panel(x - 13, SLOT.top, 26, 30, name ? "steelDark" : "spaceLight", name ? 1 : 0.6);
    if (!name) continue;

    const { icon, kind } = UPGRADES[name];
    painter.sprite(icon, x, SLOT.top + (kind === "evolution" ? 15 : 11));
    if (kind !== "evolution")
      drawRanks(
        painter,
        x + 1 + Math.min(RANKS_WIDTH, topRankOf(ship, name) * 7) / 2,
        SLOT.top + 21,
        ship,
        name,
      );
  }
}
