import { type Colour, SHADES } from "#engine/art/palette";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { fromMiddle } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter, TextStyle } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, CENTRE, FIELD, rivalOf, TOP } from "../model/field";
import { isForTwo } from "../model/mode";
import { HITS_PER_QUICKENING, LAST_QUICKENING_HITS, LAST_SCORING_HIT, multiplier } from "../model/pace";
import type { Duel, Ship } from "../model/state";
import { SIDES, seatNames } from "./sides";
import { drawTugOfWar } from "./tug-of-war";

/** The cards that stack to the left of the field, in pixels. */
const CARD = { left: 5, width: 83, height: 84 } as const;
const LEFT: number = CARD.left + CARD.width / 2;
const LIFE_SPACING = 15;

const CAPTION: TextStyle = { align: "centre", colour: "steelLight" };
const FIGURE: TextStyle = { align: "centre", scale: 2 };

/** The multiplier's colour, from ×0 up. */
const MULTIPLIER_COLOURS: readonly Colour[] = [
  "steelDark",
  "white",
  "greenLight",
  "green",
  "amberLight",
  "pinkLight",
  "pink",
];

export function drawHud(painter: Painter, duel: Duel, context: RenderContext): void {
  for (const ship of duel.ships) drawPlayerCard(painter, duel, ship, context);
  drawPaceCard(painter, duel.hits, multiplier(duel));
  drawTugOfWar(painter, duel);

  if (duel.cheated) drawNotice(painter, CENTRE.y + 48, "Cheat used", "Not ranked");
  else if (context.best > 0) drawNotice(painter, CENTRE.y + 48, "Next", `${context.best}`, false);
  if (duel.suddenDeath) drawNotice(painter, CENTRE.y - 76, "Sudden", "death");
}

function drawPlayerCard(painter: Painter, duel: Duel, ship: Ship, context: RenderContext): void {
  const { tally, time, flashes } = context;
  const { seat, lives, score } = ship;
  const side = SIDES[seat];
  const top = seat === TOP ? FIELD.y : FIELD.y + FIELD.height - CARD.height;
  const noteColour = tally[seat] > tally[rivalOf(seat)] ? side.colour : "steelLight";

  painter.panel(CARD.left, top, CARD.width, CARD.height, side.shade);
  painter.rect(CARD.left + 1, top + 1, CARD.width - 2, 14, side.deep);
  painter.text(seatNames(duel.setup)[seat], LEFT, top + 4, { align: "centre", colour: side.light });
  painter.text(`${score}`, LEFT, top + 23, FIGURE);
  painter.text(footnote(duel, ship, tally), LEFT, top + 68, { align: "centre", colour: noteColour });

  const alpha = lives === 1 && flashes ? pulse(time, 8) : 1;
  for (let life = 0; life < duel.level.lives; life++) {
    const x = LEFT + fromMiddle(life, duel.level.lives) * LIFE_SPACING;
    painter.sprite(side.life, x, top + 52, life < lives ? { alpha } : { frame: 1 });
  }
}

/** The wins, once there is a series. Until then, the computer's strength and a person's seat. */
function footnote({ setup }: Duel, { seat }: Ship, tally: RenderContext["tally"]): string {
  if (tally[BOTTOM] + tally[TOP] > 0) return `Wins ${tally[seat]}`;
  if (seat === BOTTOM) return "Bottom ship";
  return isForTwo(setup) ? "Top ship" : DIFFICULTY_NAMES[setup.difficulty];
}

/** The multiplier, and how far the hit count is from changing it. */
function drawPaceCard(painter: Painter, hits: number, times: number): void {
  const top = CENTRE.y - CARD.height / 2;
  const isRising = hits < LAST_QUICKENING_HITS;
  const shades = isRising ? SHADES.violet : SHADES.hostile;
  const fraction = isRising
    ? (hits % HITS_PER_QUICKENING) / HITS_PER_QUICKENING
    : (LAST_SCORING_HIT - hits) / (LAST_SCORING_HIT - LAST_QUICKENING_HITS);

  painter.panel(CARD.left, top, CARD.width, CARD.height, "spaceLight");
  painter.text(times > 0 ? "Multiplier" : "No points", LEFT, top + 8, CAPTION);
  painter.text(`×${times}`, LEFT, top + 23, { align: "centre", scale: 3, colour: MULTIPLIER_COLOURS[times] });
  painter.bar(CARD.left + 9, top + 54, CARD.width - 18, 5, fraction, shades);
  painter.text(`Hits ${hits}`, LEFT, top + 68, CAPTION);
}

function drawNotice(painter: Painter, top: number, first: string, second: string, isAlarm = true): void {
  const colour = isAlarm ? "pink" : "steelLight";
  painter.panel(CARD.left, top, CARD.width, 28, isAlarm ? "pinkDark" : "spaceLight");
  painter.text(first, LEFT, top + 5, { align: "centre", colour });
  painter.text(second, LEFT, top + 16, { align: "centre", colour });
}
