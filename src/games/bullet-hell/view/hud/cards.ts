import { STAGE_WIDTH } from "#engine/model/units";
import { type Box, fromMiddle } from "#engine/physics/vector";
import { LINE_HEIGHT, wrapText } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CARD_CONTROLS, CARDS, type Choice, DEAL_TICKS } from "../../model/player/choice";
import { rankOf, type Ship } from "../../model/player/ship";
import { UPGRADES, type UpgradeName } from "../../model/player/upgrades";
import type { Run } from "../../model/run";
import { drawDemo } from "./upgrade-demos";

const MIDDLE: number = STAGE_WIDTH / 2;
const TEXT_COLUMNS = 20;
const FITTED_SPACING = 20;

/** The three upgrades on offer, over the frozen world. */
export function drawCards(painter: Painter, { ship }: Run, choice: Choice, context: RenderContext): void {
  const dealt = Math.min(1, choice.age / DEAL_TICKS);
  painter.fill("black", 0.72 * Math.min(1, dealt * 2));
  painter.text(`Level ${ship.level + 1}`, MIDDLE, 77, { align: "centre", scale: 3, colour: "green" });
  painter.text("Choose an upgrade", MIDDLE, 101, { align: "centre", colour: "steelLight" });
  drawFitted(painter, ship);

  for (const [index, name] of choice.offers.entries()) {
    const place = CARDS[index] as Box;
    const isSelected = index === choice.selected;
    const card = { ...place, y: Math.round(place.y + (1 - dealt) ** 3 * (60 + 40 * index)) };
    const key = context.bindingOf(CARD_CONTROLS[index] as string);

    painter.panel(card.x, card.y, card.width, card.height, isSelected ? "amber" : "steelDark");
    if (isSelected) painter.border(card.x - 2, card.y - 2, card.width + 4, card.height + 4, "amber", 0.6);
    drawCardFace(painter, card, name, ship, context.time);
    painter.text(key, card.x + card.width / 2, card.y + card.height + 8, {
      align: "centre",
      colour: isSelected ? "amber" : "steelLight",
    });
  }
}

function drawCardFace(
  painter: Painter,
  { x, y, width }: Box,
  name: UpgradeName,
  ship: Ship,
  time: number,
): void {
  const { title, text, icon, ranks } = UPGRADES[name];

  painter.sprite(icon, x + 14, y + 13);
  painter.text(title, x + 27, y + 10, { colour: "amberLight" });
  for (let rank = 0; rank < ranks; rank++) {
    const held = rankOf(ship, name);
    painter.rect(
      x + width - 5 - (ranks - rank) * 7,
      y + 11,
      5,
      5,
      rank < held ? "green" : rank === held ? "greenLight" : "spaceLight",
      rank === held ? pulse(time, 6, 0.4) : 1,
    );
  }

  painter.rect(x + 4, y + 25, width - 8, 72, "black");
  drawDemo(painter, name, { x: x + width / 2, y: y + 61 }, time);
  for (const [row, line] of wrapText(text, TEXT_COLUMNS).entries()) {
    painter.text(line, x + width / 2, y + 106 + row * LINE_HEIGHT, { align: "centre" });
  }
}

/** One icon for each rank that the ship already has. */
function drawFitted(painter: Painter, ship: Ship): void {
  const fitted = Object.keys(ship.upgrades) as UpgradeName[];
  const icons = fitted.flatMap((name) => Array<string>(rankOf(ship, name)).fill(UPGRADES[name].icon));

  if (icons.length > 0) painter.text("Fitted", MIDDLE, 292, { align: "centre", colour: "steel" });
  for (const [index, icon] of icons.entries()) {
    painter.sprite(icon, MIDDLE + fromMiddle(index, icons.length) * FITTED_SPACING, 312);
  }
}
