// The countdown before a round, and the verdict after it.

import type { Colour } from "#engine/art/palette";
import type { Seat } from "#engine/model/actions";
import { drawnAt } from "#engine/model/motion";
import type { GameSetup } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { fromMiddle } from "#engine/physics/vector";
import { cellsOf } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, type BySeat, CENTRE, FIELD, rivalOf, TOWARDS } from "../model/field";
import { checkWinner, isForTwo } from "../model/matches";
import { COUNT_FROM, COUNT_TICKS } from "../model/rounds";
import { shipSheet } from "../model/sprites";
import type { Duel } from "../model/state";
import { variantsOf } from "../model/variants/variants";
import { characterOf, seatNames, shortened } from "./names";
import { drawHalfScoreboard, drawScoreboard } from "./scoreboard";
import { SIDES } from "./sides";
import { wordingOf } from "./variant-words";

const FIRE_TICKS: number = seconds(0.45);
/** The fraction of its beat for which a number is at its brightest. */
const FRESH_COUNT = 0.3;
/** From the verdict's middle to each side's lives, in pixels. */
const LIVES_DISTANCE = 170;
/** Four rows of the grid exactly. */
const BAND_HEIGHT = 80;
/** From a ship's middle to its name, in pixels. */
const TAG_DISTANCE = 20;
/** A headline's room between the two sides' lives, in glyphs of the smallest size. */
const HEADLINE_CELLS = 44;
/**
 * The tops of things, on the whole field and in one seat's half of it. The count is clear of the tallest grid, which
 * the tips are about. The cards that name the variants lie on the grid, since all else is taken.
 */
const TOPS = {
  whole: { count: 44, rules: CENTRE.y - 21, verdict: CENTRE.y - BAND_HEIGHT / 2 },
  half: { count: 262, rules: CENTRE.y + 2, verdict: CENTRE.y },
} as const;

interface Announcement {
  readonly title: string;
  readonly headline: string;
  readonly note: string;
  readonly colour?: Colour;
}

/** Given a seat, the painter has been turned to face it, and only the lower half is drawn on. */
export function drawAnnouncements(painter: Painter, duel: Duel, context: RenderContext, facing?: Seat): void {
  const { phase, phaseAge } = duel;
  const tops = facing === undefined ? TOPS.whole : TOPS.half;

  if (phase === "countdown") {
    const beats = Math.max(0, phaseAge) / COUNT_TICKS;
    const colour = beats % 1 < FRESH_COUNT ? "white" : "steelLight";
    drawAnnouncement(painter, { ...roundIntro(duel, countCalled(duel)), colour }, tops.count);
    drawNameTags(painter, duel, context, facing);
    if (duel.round === 1 && !duel.set?.match) drawRules(painter, duel, tops.rules);
  } else if (phase === "aftermath") drawVerdict(painter, duel, context.names, tops.verdict);
  else if (duel.set && phase === "scoreboard")
    (facing === undefined ? drawScoreboard : drawHalfScoreboard)(painter, duel, duel.set, context);
  else if (phaseAge < FIRE_TICKS) {
    drawAnnouncement(
      painter,
      { title: "", headline: "Fire!", note: "", colour: "green" },
      tops.count,
      2 * (1 - phaseAge / FIRE_TICKS),
    );
  }
}

export function countCalled({ phaseAge }: Duel): string {
  return `${COUNT_FROM - Math.floor(Math.max(0, phaseAge) / COUNT_TICKS)}`;
}

function roundIntro(duel: Duel, headline: string): Announcement {
  const { ships, round, suddenDeath, setup, set, level } = duel;
  const onLastLife = ships.filter(({ lives }) => lives === 1).length;
  const title = suddenDeath ? "Sudden death" : [`Round ${round}`, "Match point", "Final round"][onLastLife];
  const opening = set && round === 1 && `Match ${set.match + 1}: ${level.name}`;
  const tips = [
    `Shoot ${isForTwo(setup) ? "your rival's colour" : "the amber ones"}: they turn and fight for you`,
    "Clear a column, and your blast flies on at your rival",
    "The more allies you have, the less is fired at you",
    "Marks on the deck show where blasts will land",
  ];
  const tip = set?.match
    ? ""
    : [...variantsOf(duel).map((variant) => wordingOf(variant).hint), ...tips][round - 1];
  return { title: opening || (title ?? ""), headline, note: tip ?? "" };
}

/** The variants in force, each with its icon. */
function drawRules(painter: Painter, duel: Duel, top: number): void {
  const wordings = variantsOf(duel).map(wordingOf);
  for (const [place, { name, icon }] of wordings.entries()) {
    const x = CENTRE.x + fromMiddle(place, wordings.length) * 86;
    painter.rect(x - 43, top - 1, 86, 44, "black");
    painter.panel(x - 41, top, 82, 42, "spaceLight");
    painter.sprite(icon, x, top + 15);
    painter.text(name, x, top + 30, { align: "centre", colour: "greenLight" });
  }
}

/** Who took the round that has just ended, and how. */
export function verdict(duel: Duel, given?: BySeat<string>): Announcement {
  const { ships, setup, round, suddenDeath, set } = duel;
  const names = seatNames(setup, given);
  const title = `Round ${round}`;
  const [loser, alsoLost] = ships.filter(({ wreck }) => wreck);
  if (!loser || alsoLost) {
    return { title, headline: "Both down", note: suddenDeath ? "One more life each" : "", colour: "pink" };
  }

  const winner = rivalOf(loser.seat);
  return {
    title:
      loser.lives > 0
        ? `${title} goes to`
        : `The ${set && checkWinner(duel) !== null ? "set" : "match"} goes to`,
    headline: shortened(names[winner], HEADLINE_CELLS / 2),
    note: loser.wreck?.by === "rival" ? "A direct hit, ship to ship" : shotDown(setup, winner, names),
    colour: SIDES[winner].colour,
  };
}

function shotDown(setup: GameSetup, winner: Seat, names: BySeat<string>): string {
  const [own, other] = [winner, rivalOf(winner)].map((seat) => shortened(names[seat], 12));
  if (isForTwo(setup)) return `${own}'s allies shot ${other} down`;
  const rival = characterOf(setup)?.name ?? "the computer";
  return winner === BOTTOM ? `Your allies shot ${rival} down` : `${rival}'s allies shot you down`;
}

/** On a band across the grid, between the lives that each side has left. */
function drawVerdict(painter: Painter, duel: Duel, names: BySeat<string>, top: number): void {
  const result = verdict(duel, names);
  const middle = top + BAND_HEIGHT / 2;

  painter.rect(FIELD.x, top, FIELD.width, BAND_HEIGHT, "black", 0.92);
  for (const edge of [top, top + BAND_HEIGHT - 1])
    painter.rect(FIELD.x, edge, FIELD.width, 1, result.colour ?? "white");
  drawAnnouncement(painter, result, top + 14);

  for (const { seat, lives } of duel.ships) {
    const x = CENTRE.x - TOWARDS[seat] * LIVES_DISTANCE;
    painter.sprite(shipSheet(duel, seat), x - 16, middle);
    painter.text(`×${lives}`, x + 2, middle - 7, { scale: 2, colour: SIDES[seat].colour });
  }
}

function drawAnnouncement(
  painter: Painter,
  { title, headline, note, colour }: Announcement,
  top: number,
  alpha = 1,
): void {
  painter.text(title, CENTRE.x, top, { align: "centre", colour: "steelLight", alpha });
  const scale = Math.min(4, Math.floor(HEADLINE_CELLS / cellsOf(headline)));
  painter.text(headline, CENTRE.x, top + 26 - 3.5 * scale, { align: "centre", scale, colour, alpha });
  painter.text(note, CENTRE.x, top + 47, { align: "centre", colour: "amberLight", alpha });
}

/** Tells each person which ship is theirs, on the side that has more room. */
function drawNameTags(
  painter: Painter,
  { ships, setup }: Duel,
  { lag, names }: RenderContext,
  facing?: Seat,
): void {
  const turn = TOWARDS[facing ?? BOTTOM];
  for (const ship of facing === undefined ? ships : [ships[facing]]) {
    const at = drawnAt(ship, lag);
    const x = CENTRE.x + turn * (at.x - CENTRE.x);
    const y = CENTRE.y + turn * (at.y - CENTRE.y);
    const name = shortened(seatNames(setup, names)[ship.seat], 13);
    const colour = SIDES[ship.seat].light;
    if (x > CENTRE.x + FIELD.width / 4)
      painter.text(`${name} →`, x - TAG_DISTANCE, y - 3, { align: "right", colour });
    else painter.text(`← ${name}`, x + TAG_DISTANCE, y - 3, { colour });
  }
}
