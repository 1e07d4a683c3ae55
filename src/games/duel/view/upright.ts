// On an upright screen the field takes the full width. Each player has a panel, and room for a thumb, at their end.

import type { Seat } from "#engine/model/actions";
import { drawnAt } from "#engine/model/motion";
import { wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext, UprightView } from "#engine/render/view";
import { BOTTOM, CENTRE, FIELD, rivalOf, TOP, TOWARDS } from "../model/field";
import { countAllies } from "../model/grid";
import { matchWinner } from "../model/matches";
import { multiplier } from "../model/pace";
import type { Duel } from "../model/state";
import { countCalled, drawAnnouncements } from "./announcements";
import { characterOf, seatNames, shortened } from "./names";
import { moodOf } from "./rivals";
import { readiness } from "./scoreboard";
import { SIDES } from "./sides";
import { drawFootnote, drawLives, multiplierColour } from "./standing";
import { pull } from "./tug-of-war";
import { drawVersusCard } from "./versus-card";

/** In pixels. The field and its rails. */
const WIDTH: number = FIELD.width + 12;
const MIDDLE: number = WIDTH / 2;
/** It leaves room beside it for the pause button. */
const PANEL = { width: 340, height: 64, margin: 4 } as const;
const ROPE_LENGTH = 260;

export const duelUpright: UprightView<Duel> = {
  width: WIDTH,
  half: drawAnnouncements,

  hud(painter: Painter, duel: Duel, context: RenderContext): void {
    drawAnnouncements(painter, duel, context);
    drawVersusCard(painter, duel, context);
  },

  end(painter: Painter, duel: Duel, context: RenderContext, seat: Seat, isTouched: boolean): void {
    const isFacing = seat === BOTTOM || isTouched;
    const taken = PANEL.height + 2 * PANEL.margin;
    const room = { top: isFacing ? taken : 0, height: painter.height - taken - PANEL.margin };

    drawPanel(painter, duel, context, seat, (isFacing ? 0 : painter.height - taken) + PANEL.margin);
    if (isTouched) drawThumbPad(painter, duel, context, seat, room);
    else if (seat === TOP) drawRival(painter, duel, context, room.top + room.height - 30);
  },
};

function drawPanel(painter: Painter, duel: Duel, context: RenderContext, seat: Seat, top: number): void {
  const ship = duel.ships[seat];
  const { deep, shade, light } = SIDES[seat];
  const left = MIDDLE - PANEL.width / 2;
  const right = MIDDLE + PANEL.width / 2;

  painter.panel(left, top, PANEL.width, PANEL.height, shade);
  painter.rect(left + 1, top + 1, PANEL.width - 2, 21, deep);
  painter.text(shortened(seatNames(duel.setup, context.names)[seat], 19), left + 7, top + 4, {
    scale: 2,
    colour: light,
  });
  if (duel.cheated) painter.text("Not ranked", right - 46, top + 8, { align: "centre", colour: "pinkLight" });
  else drawFootnote(painter, duel, seat, { x: right - 46, y: top + 11 }, context.tally);

  drawLives(painter, duel, ship, { x: left + 46, y: top + 34 }, context);
  painter.text(`${ship.score}`, MIDDLE, top + 27, { align: "centre", scale: 2 });
  painter.text(`×${multiplier(duel)}`, right - 46, top + 27, {
    align: "centre",
    scale: 2,
    colour: multiplierColour(duel),
  });
  drawRope(painter, duel, seat, top + 50);
}

/** The tug of war, with the seat's own side on its left. */
function drawRope(painter: Painter, { grid }: Duel, seat: Seat, top: number): void {
  const left = MIDDLE - ROPE_LENGTH / 2;
  const own = (1 - TOWARDS[seat] * pull(grid)) / 2;

  for (const [holder, fraction, x] of [
    [rivalOf(seat), 1, left + ROPE_LENGTH + 20],
    [seat, own, left - 20],
  ] as const) {
    const { shade, colour, light } = SIDES[holder];
    painter.rect(left, top, ROPE_LENGTH * fraction, 7, shade);
    painter.rect(left, top, ROPE_LENGTH * fraction, 5, colour);
    painter.rect(left, top + 1, ROPE_LENGTH * fraction, 1, light);
    painter.text(`${countAllies(grid, holder)}`, x, top, { align: "centre", colour });
  }
  painter.rect(left + ROPE_LENGTH * own - 2, top - 3, 4, 13, "white");
}

/** A marker keeps level with the ship. */
function drawThumbPad(
  painter: Painter,
  duel: Duel,
  { lag }: RenderContext,
  seat: Seat,
  { top, height }: { top: number; height: number },
): void {
  const { deep, shade, colour, light } = SIDES[seat];
  const x = MIDDLE + TOWARDS[seat] * (drawnAt(duel.ships[seat], lag).x - CENTRE.x);
  const railY = top + Math.round(height * 0.62);

  painter.rect(4, top, WIDTH - 8, height, deep, 0.3);
  painter.border(4, top, WIDTH - 8, height, deep);
  painter.rect(16, railY - 1, WIDTH - 32, 2, shade, 0.7);
  for (let notch = -7; notch <= 7; notch++)
    painter.rect(MIDDLE + notch * 30 - 1, railY - 3, 2, 6, shade, 0.7);
  painter.ring({ x, y: railY }, 6, deep, 1, 12);
  painter.ring({ x, y: railY }, 12, colour, 1, 2);
  painter.sprite(SIDES[seat].life, x, railY, { scaleY: seat === TOP ? -1 : 1 });

  const words = wordFor(duel, seat);
  const scale = height > 120 && words.length < 20 ? 3 : 2;
  if (height > 50)
    painter.text(words, MIDDLE, top + height * 0.26 - 4 * scale, { align: "centre", scale, colour: light });
}

function wordFor(duel: Duel, seat: Seat): string {
  const { phase, set, ships, round } = duel;
  if (set && phase === "scoreboard") return readiness(duel, set, seat);
  if (phase === "fight") return "";
  if (phase === "countdown")
    return round === 1 && !set?.match ? "Slide to steer. Hold to fire" : countCalled(duel);

  const prize = matchWinner(duel) === null ? "Round" : "Match";
  return `${prize} ${ships[seat].wreck ? "lost" : "won!"}`;
}

function drawRival(painter: Painter, duel: Duel, { time }: RenderContext, y: number): void {
  const character = characterOf(duel.setup);
  if (!character || y < 24) return;

  const left = MIDDLE - PANEL.width / 2;
  const mood = moodOf(duel);
  const isSpeaking = matchWinner(duel) !== null || (duel.round === 1 && mood === "calm");
  painter.sprite(character.faces[mood], left + 24, y, { frame: time * 3 });
  if (!isSpeaking) return;

  const lines = wrapText(character.lines[mood], 44);
  painter.panel(left + 54, y - 18, PANEL.width - 54, 36, "spaceLight");
  for (const [row, line] of lines.entries())
    painter.text(line, left + 62, y + 2 + 11 * row - 5.5 * lines.length, { colour: "amberLight" });
}
