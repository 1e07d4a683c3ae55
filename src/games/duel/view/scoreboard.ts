// Between two matches of a set.

import type { Seat } from "#engine/model/actions";
import { easeOut } from "#engine/physics/easing";
import { clamp, fromMiddle } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter, TextStyle } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, CENTRE, FIELD, TOP, TOWARDS } from "../model/field";
import { gridOfMatch, isForTwo, SCOREBOARD_DEAF_TICKS, SCOREBOARD_TICKS, winsOf } from "../model/matches";
import { SHIP_SHEETS } from "../model/sprites";
import type { Duel, MatchSet } from "../model/state";
import { drawGridMap } from "./grid-map";
import { characterOf, seatNames, shortened } from "./names";
import { moodOf } from "./rivals";
import { SIDES } from "./sides";
import { drawSetStars } from "./standing";

/** In pixels. */
const PLATE = { width: 206, height: 122, gap: 8 } as const;
const CARD = { top: 182, widest: 86, height: 76 } as const;
/** The plates slide in, and then the winner's figure turns over. */
const SLIDE_TICKS = 18;
const COUNT_AT = 32;

const CAPTION: TextStyle = { align: "centre", colour: "steelLight" };

export function drawScoreboard(painter: Painter, duel: Duel, set: MatchSet, context: RenderContext): void {
  const age = Math.max(0, duel.phaseAge);

  painter.rect(FIELD.x, FIELD.y, FIELD.width, FIELD.height, "black");
  drawHeading(painter, set, 18);
  for (const seat of [BOTTOM, TOP] as const) drawPlate(painter, duel, set, seat, context, 44);
  for (let match = 0; match < 2 * set.wins - 1; match++) drawMatchCard(painter, set, match, context);

  drawNext(painter, set, 276, 2);
  painter.bar(CENTRE.x - 40, 331, 80, 3, 1 - age / SCOREBOARD_TICKS, ["steelDark", "steel", "steelLight"]);
  for (const seat of isForTwo(duel.setup) ? ([BOTTOM, TOP] as const) : ([BOTTOM] as const)) {
    const alpha = set.ready[seat] ? 1 : pulse(context.time, 5, 0.2);
    const x = CENTRE.x - TOWARDS[seat] * 135;
    painter.text(readiness(duel, set, seat), x, 329, { align: "centre", colour: SIDES[seat].light, alpha });
  }
}

/** The gist of it, in the lower half of the field. */
export function drawHalfScoreboard(
  painter: Painter,
  duel: Duel,
  set: MatchSet,
  context: RenderContext,
): void {
  painter.rect(FIELD.x, CENTRE.y, FIELD.width, FIELD.height / 2, "black");
  drawHeading(painter, set, CENTRE.y + 6);
  for (const seat of [BOTTOM, TOP] as const) drawPlate(painter, duel, set, seat, context, CENTRE.y + 25);
  drawNext(painter, set, CENTRE.y + 152, 1);
}

function drawHeading(painter: Painter, set: MatchSet, top: number): void {
  const isMatchPoint = [BOTTOM, TOP].some((seat) => winsOf(set, seat as Seat) === set.wins - 1);
  const isLast = set.records.length === 2 * (set.wins - 1);
  const heading = isLast ? "The decider" : isMatchPoint ? "Set point" : `First to ${set.wins}`;
  painter.text(heading, CENTRE.x, top, {
    align: "centre",
    scale: 2,
    colour: isMatchPoint ? "pinkLight" : "white",
  });
}

function drawNext(painter: Painter, set: MatchSet, top: number, scale: number): void {
  const [, next] = gridOfMatch(set, set.match + 1);
  painter.text(`Next: ${next.name}`, CENTRE.x, top, { align: "centre", scale, colour: "greenLight" });
  painter.text(next.hint, CENTRE.x, top + 11 * scale, CAPTION);
}

export function readiness({ phaseAge }: Duel, { ready }: MatchSet, seat: Seat): string {
  if (phaseAge < SCOREBOARD_DEAF_TICKS) return "";
  return ready[seat] ? "Ready!" : "Fire when ready";
}

function drawPlate(
  painter: Painter,
  duel: Duel,
  set: MatchSet,
  seat: Seat,
  context: RenderContext,
  top: number,
): void {
  const { time, names } = context;
  const { deep, shade, colour, light } = SIDES[seat];
  const { width, height, gap } = PLATE;
  const outwards = -TOWARDS[seat];
  const alpha = easeOut(clamp(duel.phaseAge / SLIDE_TICKS, 0, 1));
  const middle = CENTRE.x + outwards * ((width + gap) / 2 + 10 * (1 - alpha));
  const hasWon = set.records.at(-1)?.winner === seat;
  const sinceCount = duel.phaseAge - COUNT_AT;

  painter.panel(middle - width / 2, top, width, height, hasWon ? colour : shade, alpha);
  painter.rect(middle - width / 2 + 1, top + 1, width - 2, 24, deep, alpha);
  for (const depth of hasWon ? [8, 18, 30, 44] : [])
    painter.rect(middle - width / 2 + 1, top + height - 1 - depth, width - 2, depth, deep, 0.2 * alpha);
  const name = shortened(seatNames(duel.setup, names)[seat], 16);
  painter.text(name, middle, top + 6, { align: "centre", scale: 2, colour: light, alpha });

  const face = seat === TOP && characterOf(duel.setup)?.faces[moodOf(duel)];
  const bob = hasWon && !face ? Math.sin(time * 5) * 3 : 0;
  const style = face ? { frame: time * 3 } : { frame: time * 12, scaleX: 2, scaleY: 2 };
  painter.sprite(face || SHIP_SHEETS[seat], middle + outwards * 50, top + 62 + bob, { ...style, alpha });

  const wins = winsOf(set, seat) - Number(hasWon && sinceCount < 0);
  const isFresh = hasWon && sinceCount >= 0 && sinceCount < 12;
  const x = middle - outwards * 50;
  painter.text(`${wins}`, x, top + 36, {
    align: "centre",
    scale: 7,
    colour: isFresh ? "white" : colour,
    alpha,
  });
  if (hasWon && sinceCount >= 0)
    painter.ring({ x, y: top + 60 }, 20 + sinceCount, light, 1 - sinceCount / 24, 2);

  const points = set.records.reduce((sum, record) => sum + record.points[seat], 0);
  drawSetStars(painter, set, seat, { x, y: top + 105 });
  painter.text(`${points} points`, middle + outwards * 50, top + 102, { ...CAPTION, alpha });
}

/** A match's grid, with its winner's ship if it has been played. */
function drawMatchCard(painter: Painter, set: MatchSet, match: number, { time }: RenderContext): void {
  const count = 2 * set.wins - 1;
  const pitch = Math.min(CARD.widest, Math.floor(FIELD.width / count) - 1);
  const x = CENTRE.x + fromMiddle(match, count) * pitch;
  const [, level] = gridOfMatch(set, match);
  const record = set.records[match];
  const isNext = match === set.match + 1;
  const edge = record ? SIDES[record.winner].colour : isNext ? "green" : "spaceLight";
  const { top, height } = CARD;

  painter.panel(x - pitch / 2 + 1, top, pitch - 2, height, edge);
  drawGridMap(painter, level, { x, y: top + 25 }, Math.floor((pitch - 4) / 15), record || isNext ? 1 : 0.3);
  const [name = ""] = level.name.split(" ");
  painter.text(shortened(name, Math.floor((pitch - 4) / 6)), x, top + 49, {
    ...CAPTION,
    alpha: record || isNext ? 1 : 0.5,
  });
  if (record) painter.sprite(SIDES[record.winner].life, x, top + 66);
  else if (isNext)
    painter.text("Next", x, top + 63, { align: "centre", colour: "green", alpha: pulse(time, 5, 0.2) });
}
