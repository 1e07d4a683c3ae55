// What is announced over the field between fights.

import type { Ink } from "../../art/palette";
import { CENTRE, FIELD, rivalOf, TOWARDS } from "../../model/modes/duel/field";
import { isForTwo } from "../../model/modes/duel/mode";
import { COUNT_FROM, COUNT_TICKS } from "../../model/modes/duel/rounds";
import type { Duel } from "../../model/modes/duel/state";
import { seconds } from "../../model/units";
import type { Painter } from "../painter";
import type { Moment } from "../view";
import { COLOUR_NAMES, SIDES, seatNames } from "./sides";

const FIRE_CALL_TICKS: number = seconds(0.45);
/** Four rows of the grid exactly. */
const BAND_HEIGHT = 80;
/** From a ship's middle to its name, in pixels. */
const TAG_DISTANCE = 20;

export interface Call {
  readonly title: string;
  readonly headline: string;
  readonly note: string;
  readonly ink?: Ink;
}

export function drawCalls(painter: Painter, duel: Duel, moment: Moment): void {
  const { phase, phaseAge } = duel;

  if (phase === "countdown") {
    const beats = Math.max(0, phaseAge) / COUNT_TICKS;
    drawCall(painter, roundCall(duel, `${COUNT_FROM - Math.floor(beats)}`), 1);
    painter.rect(CENTRE.x - 60 * (1 - (beats % 1)), CENTRE.y + 16, 120 * (1 - (beats % 1)), 2, "6");
    drawNameTags(painter, duel, moment);
  } else if (phase === "aftermath") drawCall(painter, verdict(duel), 1);
  else if (phaseAge < FIRE_CALL_TICKS)
    drawCall(painter, roundCall(duel, "Fire!"), 2 * (1 - phaseAge / FIRE_CALL_TICKS));
}

function roundCall({ ships, round, suddenDeath, setup }: Duel, headline: string): Call {
  const onLastLife = ships.filter(({ lives }) => lives === 1).length;
  const title = suddenDeath ? "Sudden death" : [`Round ${round}`, "Match point", "Final round"][onLastLife];
  const tips = [
    `Shoot ${isForTwo(setup) ? "your rival's colour" : "the amber ones"}: they turn and fight for you`,
    "Clear a column, and your blast flies on at your rival",
  ];
  return { title: title ?? "", headline, note: tips[round - 1] ?? "" };
}

/** Who took the round that has just ended, and how. */
export function verdict({ ships, setup, round, suddenDeath }: Duel): Call {
  const title = `Round ${round}`;
  const [loser, alsoLost] = ships.filter(({ wreckedBy }) => wreckedBy);
  if (!loser || alsoLost) {
    return { title, headline: "Both down", note: suddenDeath ? "One more life each" : "", ink: "o" };
  }

  const winner = rivalOf(loser.seat);
  return {
    title: loser.lives > 0 ? `${title} goes to` : "The match goes to",
    headline: seatNames(setup)[winner],
    note:
      loser.wreckedBy === "rival"
        ? "A direct hit, ship to ship"
        : `${COLOUR_NAMES[winner]}'s allies shot ${COLOUR_NAMES[loser.seat]} down`,
    ink: SIDES[winner].ink,
  };
}

function drawCall(painter: Painter, { title, headline, note, ink }: Call, opacity: number): void {
  const alpha = Math.min(1, opacity);
  const top = CENTRE.y - BAND_HEIGHT / 2;

  painter.rect(FIELD.x, top, FIELD.width, BAND_HEIGHT, "0", 0.92 * alpha);
  painter.rect(FIELD.x, top, FIELD.width, 1, ink ?? SIDES[1].shade, alpha);
  painter.rect(FIELD.x, top + BAND_HEIGHT - 1, FIELD.width, 1, ink ?? SIDES[0].shade, alpha);
  painter.text(title, CENTRE.x, top + 9, { align: "centre", ink: "6", alpha });
  painter.text(headline, CENTRE.x, top + 23, { align: "centre", scale: 4, ink, alpha });
  painter.text(note, CENTRE.x, top + 65, { align: "centre", ink: "h", alpha });
}

/** Tells each person which ship is theirs. */
function drawNameTags(painter: Painter, { ships, setup }: Duel, { lag }: Moment): void {
  for (const { seat, x, y, vx } of ships) {
    const top = y - TOWARDS[seat] * TAG_DISTANCE - 3;
    painter.text(seatNames(setup)[seat], x - vx * lag, top, { align: "centre", ink: SIDES[seat].light });
  }
}
