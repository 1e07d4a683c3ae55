// What is announced over the field between fights.

import { CENTRE, FIELD, TOWARDS } from "../../model/modes/duel/field";
import { COUNT_FROM, COUNT_TICKS } from "../../model/modes/duel/rounds";
import type { Duel } from "../../model/modes/duel/state";
import { seconds } from "../../model/units";
import type { Painter } from "../painter";
import type { Moment } from "../view";
import { SIDES, seatNames } from "./sides";

const FIRE_CALL_TICKS: number = seconds(0.45);
/** Four rows of the grid exactly. */
const BAND_HEIGHT = 80;
/** From a ship's middle to its name, in pixels. */
const TAG_DISTANCE = 20;

export function drawCalls(painter: Painter, duel: Duel, moment: Moment): void {
  const { phase, phaseAge } = duel;

  if (phase === "countdown") {
    const beats = Math.max(0, phaseAge) / COUNT_TICKS;
    drawCall(painter, roundTitle(duel), `${COUNT_FROM - Math.floor(beats)}`, 1);
    painter.rect(CENTRE.x - 60 * (1 - (beats % 1)), CENTRE.y + 27, 120 * (1 - (beats % 1)), 2, "6");
    drawNameTags(painter, duel, moment);
  } else if (phase === "fight" && phaseAge < FIRE_CALL_TICKS) {
    drawCall(painter, roundTitle(duel), "Fire!", 2 * (1 - phaseAge / FIRE_CALL_TICKS));
  }
}

function roundTitle({ ships, round, suddenDeath }: Duel): string {
  if (suddenDeath) return "Sudden death";
  return ships.every(({ lives }) => lives === 1) ? "Final round" : `Round ${round}`;
}

function drawCall(painter: Painter, title: string, call: string, opacity: number): void {
  const alpha = Math.min(1, opacity);
  const top = CENTRE.y - BAND_HEIGHT / 2;

  painter.rect(FIELD.x, top, FIELD.width, BAND_HEIGHT, "0", 0.88 * alpha);
  painter.rect(FIELD.x, top, FIELD.width, 1, SIDES[1].shade, alpha);
  painter.rect(FIELD.x, top + BAND_HEIGHT - 1, FIELD.width, 1, SIDES[0].shade, alpha);
  painter.text(title, CENTRE.x, top + 12, { align: "centre", ink: "6", alpha });
  painter.text(call, CENTRE.x, top + 28, { align: "centre", scale: 4, alpha });
}

/** Tells each person which ship is theirs. */
function drawNameTags(painter: Painter, { ships, setup }: Duel, { lag }: Moment): void {
  for (const { seat, x, y, vx } of ships) {
    const top = y - TOWARDS[seat] * TAG_DISTANCE - 3;
    painter.text(seatNames(setup)[seat], x - vx * lag, top, { align: "centre", ink: SIDES[seat].light });
  }
}
