// The countdown before a round, and the verdict after it.

import type { Colour } from "#engine/art/palette";
import type { Seat } from "#engine/model/actions";
import { drawnAt } from "#engine/model/motion";
import type { GameSetup } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, CENTRE, FIELD, rivalOf, TOWARDS } from "../model/field";
import { isForTwo } from "../model/mode";
import { COUNT_FROM, COUNT_TICKS } from "../model/rounds";
import { SHIP_SHEETS } from "../model/sprites";
import type { Duel } from "../model/state";
import { COLOUR_NAMES, SIDES, seatNames } from "./sides";

const FIRE_TICKS: number = seconds(0.45);
/** Above the tallest grid, which the tips are about. */
const COUNT_TOP = 44;
/** The fraction of its beat for which a number is at its brightest. */
const FRESH_COUNT = 0.3;
/** From the verdict's middle to each side's lives, in pixels. */
const LIVES_DISTANCE = 170;
/** Four rows of the grid exactly. */
const BAND_HEIGHT = 80;
/** From a ship's middle to its name, in pixels. */
const TAG_DISTANCE = 20;

interface Announcement {
  readonly title: string;
  readonly headline: string;
  readonly note: string;
  readonly colour?: Colour;
}

export function drawAnnouncements(painter: Painter, duel: Duel, context: RenderContext): void {
  const { phase, phaseAge } = duel;

  if (phase === "countdown") {
    const beats = Math.max(0, phaseAge) / COUNT_TICKS;
    const colour = beats % 1 < FRESH_COUNT ? "white" : "steelLight";
    drawAnnouncement(
      painter,
      { ...roundIntro(duel, `${COUNT_FROM - Math.floor(beats)}`), colour },
      COUNT_TOP,
    );
    drawNameTags(painter, duel, context);
  } else if (phase === "aftermath") drawVerdict(painter, duel);
  else if (phaseAge < FIRE_TICKS) {
    drawAnnouncement(
      painter,
      { title: "", headline: "Fire!", note: "", colour: "green" },
      COUNT_TOP,
      2 * (1 - phaseAge / FIRE_TICKS),
    );
  }
}

function roundIntro({ ships, round, suddenDeath, setup }: Duel, headline: string): Announcement {
  const onLastLife = ships.filter(({ lives }) => lives === 1).length;
  const title = suddenDeath ? "Sudden death" : [`Round ${round}`, "Match point", "Final round"][onLastLife];
  const tips = [
    `Shoot ${isForTwo(setup) ? "your rival's colour" : "the amber ones"}: they turn and fight for you`,
    "Clear a column, and your blast flies on at your rival",
    "The more allies you have, the less is fired at you",
    "Marks on the deck show where blasts will land",
  ];
  return { title: title ?? "", headline, note: tips[round - 1] ?? "" };
}

/** Who took the round that has just ended, and how. */
export function verdict({ ships, setup, round, suddenDeath }: Duel): Announcement {
  const title = `Round ${round}`;
  const [loser, alsoLost] = ships.filter(({ wreck }) => wreck);
  if (!loser || alsoLost) {
    return { title, headline: "Both down", note: suddenDeath ? "One more life each" : "", colour: "pink" };
  }

  const winner = rivalOf(loser.seat);
  return {
    title: loser.lives > 0 ? `${title} goes to` : "The match goes to",
    headline: seatNames(setup)[winner],
    note: loser.wreck?.by === "rival" ? "A direct hit, ship to ship" : shotDown(setup, winner),
    colour: SIDES[winner].colour,
  };
}

function shotDown(setup: GameSetup, winner: Seat): string {
  if (isForTwo(setup)) return `${COLOUR_NAMES[winner]}'s allies shot ${COLOUR_NAMES[rivalOf(winner)]} down`;
  return winner === BOTTOM ? "Your allies shot the computer down" : "Its allies shot you down";
}

/** On a band across the grid, between the lives that each side has left. */
function drawVerdict(painter: Painter, duel: Duel): void {
  const result = verdict(duel);
  const top = CENTRE.y - BAND_HEIGHT / 2;

  painter.rect(FIELD.x, top, FIELD.width, BAND_HEIGHT, "black", 0.92);
  for (const edge of [top, top + BAND_HEIGHT - 1])
    painter.rect(FIELD.x, edge, FIELD.width, 1, result.colour ?? "white");
  drawAnnouncement(painter, result, top + 14);

  for (const { seat, lives } of duel.ships) {
    const x = CENTRE.x - TOWARDS[seat] * LIVES_DISTANCE;
    painter.sprite(SHIP_SHEETS[seat], x - 16, CENTRE.y);
    painter.text(`×${lives}`, x + 2, CENTRE.y - 7, { scale: 2, colour: SIDES[seat].colour });
  }
}

function drawAnnouncement(
  painter: Painter,
  { title, headline, note, colour }: Announcement,
  top: number,
  alpha = 1,
): void {
  painter.text(title, CENTRE.x, top, { align: "centre", colour: "steelLight", alpha });
  painter.text(headline, CENTRE.x, top + 12, { align: "centre", scale: 4, colour, alpha });
  painter.text(note, CENTRE.x, top + 47, { align: "centre", colour: "amberLight", alpha });
}

/** Tells each person which ship is theirs, on the side that has more room. */
function drawNameTags(painter: Painter, { ships, setup }: Duel, { lag }: RenderContext): void {
  for (const ship of ships) {
    const { x, y } = drawnAt(ship, lag);
    const name = seatNames(setup)[ship.seat];
    const colour = SIDES[ship.seat].light;
    if (x > CENTRE.x + FIELD.width / 4)
      painter.text(`${name} →`, x - TAG_DISTANCE, y - 3, { align: "right", colour });
    else painter.text(`← ${name}`, x + TAG_DISTANCE, y - 3, { colour });
  }
}
