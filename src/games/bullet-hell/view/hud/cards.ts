import { STAGE_WIDTH } from "#engine/model/units";
import { type Box, fromMiddle } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CARD_CONTROLS, DEAL_TICKS } from "../../model/card-hand";
import { slotsOf, topRankOf } from "../../model/player/build";
import { CARDS, type Choice, REROLL, REROLL_BUTTON } from "../../model/player/choice";
import type { Ship } from "../../model/player/ship";
import { UPGRADES } from "../../model/player/upgrades";
import type { Run } from "../../model/run";
import { drawCardFace, drawRanks, RANKS_WIDTH } from "./card-face";

const MIDDLE: number = STAGE_WIDTH / 2;

/** In pixels. */
const SLOT = { top: 324, spacing: 29 } as const;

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

    drawCardFrame(painter, card, isSelected, key);
    drawCardFace(painter, card, name, ship, context.time);
  }
}

/** A card's plate, and under it the keys that take it. */
export function drawCardFrame(painter: Painter, card: Box, isSelected: boolean, keys: string): void {
  const { x, y, width, height } = card;
  painter.panel(x, y, width, height, isSelected ? "amber" : "steelDark");
  if (isSelected) painter.border(x - 2, y - 2, width + 4, height + 4, "amber", 0.6);
  painter.text(keys, x + width / 2, y + height + 8, {
    align: "centre",
    colour: isSelected ? "amber" : "steelLight",
  });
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
