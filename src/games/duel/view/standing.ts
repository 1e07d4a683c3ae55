// The pieces of a player's standing that the HUD, the upright panels and the scoreboard share.

import type { Colour } from "#engine/art/palette";
import type { Seat } from "#engine/model/actions";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { fromMiddle, type Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOTTOM, type BySeat, TOP } from "../model/field";
import { isForTwo, winsOf } from "../model/matches";
import { multiplier } from "../model/pace";
import type { Duel, MatchSet, Ship } from "../model/state";
import { startingLives } from "../model/variants/variants";
import { characterOf, shortened } from "./names";
import { SIDES } from "./sides";

/** In pixels. */
const LIFE_SPACING = 15;
const ROOM_FOR_LIVES = 78;
const STAR_SPACING = 14;

/** From ×0 up. */
const MULTIPLIER_COLOURS: readonly Colour[] = [
  "steelDark",
  "white",
  "greenLight",
  "green",
  "amberLight",
  "pinkLight",
  "pink",
];

export function multiplierColour(duel: Duel): Colour | undefined {
  return MULTIPLIER_COLOURS[multiplier(duel)];
}

export function drawLives(
  painter: Painter,
  duel: Duel,
  ship: Ship,
  middle: Vector,
  context: RenderContext,
): void {
  const { seat, lives } = ship;
  const most = startingLives(duel, seat);
  const spacing = Math.min(LIFE_SPACING, ROOM_FOR_LIVES / most);
  const alpha = lives === 1 && most > 1 && context.flashes ? pulse(context.time, 8) : 1;

  for (let life = 0; life < most; life++) {
    const x = middle.x + fromMiddle(life, most) * spacing;
    painter.sprite(SIDES[seat].life, x, middle.y, life < lives ? { alpha } : { frame: 1 });
  }
}

/** A star for each match that takes the set, lit if it is won. */
export function drawSetStars(painter: Painter, set: MatchSet, seat: Seat, { x, y }: Vector): void {
  for (let star = 0; star < set.wins; star++) {
    const frame = star < winsOf(set, seat) ? 0 : 1;
    painter.sprite(SIDES[seat].star, x + fromMiddle(star, set.wins) * STAR_SPACING, y, { frame });
  }
}

/** The stars of a set, or the wins of a series. Until there are any, who has the seat. */
export function drawFootnote(
  painter: Painter,
  duel: Duel,
  seat: Seat,
  at: Vector,
  tally: BySeat<number>,
): void {
  if (duel.set) {
    drawSetStars(painter, duel.set, seat, at);
    return;
  }
  const colour = tally[seat] > Math.min(...tally) ? SIDES[seat].colour : "steelLight";
  painter.text(footnote(duel, seat, tally), at.x, at.y - 3, { align: "centre", colour });
}

function footnote({ setup, level }: Duel, seat: Seat, tally: BySeat<number>): string {
  if (tally[BOTTOM] + tally[TOP] > 0) return `Wins ${tally[seat]}`;
  if (seat === BOTTOM) return isForTwo(setup) ? "Bottom ship" : shortened(level.name, 13);
  return isForTwo(setup) ? "Top ship" : (characterOf(setup)?.title ?? DIFFICULTY_NAMES[setup.difficulty]);
}
