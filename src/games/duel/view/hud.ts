import { SHADES } from "#engine/art/palette";
import type { Painter, TextStyle } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, CENTRE, FIELD, TOP } from "../model/field";
import { HITS_PER_QUICKENING, LAST_QUICKENING_HITS, LAST_SCORING_HIT, multiplier } from "../model/pace";
import type { Duel, Ship } from "../model/state";
import { characterOf, seatNames, shortened } from "./names";
import { FACE_SIZE } from "./rival-face";
import { moodOf } from "./rivals";
import { SIDES } from "./sides";
import { drawFootnote, drawLives, multiplierColour } from "./standing";
import { drawTugOfWar } from "./tug-of-war";

/** The cards that stack to the left of the field, in pixels. */
const CARD = { left: 5, width: 83, height: 84 } as const;
const LEFT: number = CARD.left + CARD.width / 2;
const NAME_CELLS = 13;

const CAPTION: TextStyle = { align: "centre", colour: "steelLight" };
const FIGURE: TextStyle = { align: "centre", scale: 2 };

export function drawHud(painter: Painter, duel: Duel, context: RenderContext): void {
  for (const ship of duel.ships) drawPlayerCard(painter, duel, ship, context);
  drawPaceCard(painter, duel);
  drawTugOfWar(painter, duel);

  if (duel.cheated) drawNotice(painter, "Cheat used", "Not ranked");
  else if (duel.suddenDeath) drawNotice(painter, "Sudden", "death");
  else if (context.best > 0 && !duel.set)
    drawNotice(
      painter,
      context.best < duel.ships[BOTTOM].score ? "Beaten" : "To beat",
      `${context.best}`,
      false,
    );
}

function drawPlayerCard(painter: Painter, duel: Duel, ship: Ship, context: RenderContext): void {
  const { seat, score } = ship;
  const side = SIDES[seat];
  const top = seat === TOP ? FIELD.y : FIELD.y + FIELD.height - CARD.height;
  const face = seat === TOP && characterOf(duel.setup)?.faces[moodOf(duel)];
  const rest = top + (face ? FACE_SIZE - 2 : 0);
  const name = shortened(seatNames(duel.setup, context.names)[seat], NAME_CELLS);

  painter.panel(CARD.left, top, CARD.width, rest - top + CARD.height, side.shade);
  painter.rect(CARD.left + 1, top + 1, CARD.width - 2, 14, side.deep);
  painter.text(name, LEFT, top + 4, { align: "centre", colour: side.light });
  if (face) painter.sprite(face, LEFT, top + 17 + FACE_SIZE / 2, { frame: context.time * 3 });
  painter.text(`${score}`, LEFT, rest + 23, FIGURE);
  drawLives(painter, duel, ship, { x: LEFT, y: rest + 52 }, context);
  drawFootnote(painter, duel, seat, { x: LEFT, y: rest + 71 }, context.tally);
}

/** The multiplier, and how far the hit count is from changing it. */
function drawPaceCard(painter: Painter, duel: Duel): void {
  const { hits } = duel;
  const times = multiplier(duel);
  const top = CENTRE.y - CARD.height / 2;
  const isRising = hits < LAST_QUICKENING_HITS;
  const shades = isRising ? SHADES.violet : SHADES.hostile;
  const fraction = isRising
    ? (hits % HITS_PER_QUICKENING) / HITS_PER_QUICKENING
    : (LAST_SCORING_HIT - hits) / (LAST_SCORING_HIT - LAST_QUICKENING_HITS);

  painter.panel(CARD.left, top, CARD.width, CARD.height, "spaceLight");
  painter.text(times > 0 ? "Multiplier" : "No points", LEFT, top + 8, CAPTION);
  painter.text(`×${times}`, LEFT, top + 23, { align: "centre", scale: 3, colour: multiplierColour(duel) });
  painter.bar(CARD.left + 9, top + 54, CARD.width - 18, 5, fraction, shades);
  painter.text(`Hits ${hits}`, LEFT, top + 68, CAPTION);
}

function drawNotice(painter: Painter, first: string, second: string, isAlarm = true): void {
  const top = CENTRE.y + 52;
  const colour = isAlarm ? "pink" : "steelLight";
  painter.panel(CARD.left, top, CARD.width, 28, isAlarm ? "pinkDark" : "spaceLight");
  painter.text(first, LEFT, top + 5, { align: "centre", colour });
  painter.text(second, LEFT, top + 16, { align: "centre", colour });
}
