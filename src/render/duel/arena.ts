import { CENTRE, FIELD, TOWARDS } from "../../model/modes/duel/field";
import { countAllies } from "../../model/modes/duel/grid";
import type { Duel } from "../../model/modes/duel/state";
import type { Painter } from "../painter";
import { SIDES } from "./sides";

const GLOW_BANDS = 8;
/** The depth of one band of glow for a seat that holds the whole grid, in pixels. */
const DEEPEST_BAND = 12;
const CORNER = 14;
const DASH = 10;

/** The field's floor and walls. Each end glows in its seat's colour, the deeper the more allies it has. */
export function drawArena(painter: Painter, { grid, ships }: Duel): void {
  const { x: left, width } = FIELD;
  painter.rect(left, FIELD.y, width, FIELD.height, "0", 0.3);
  for (let x = left + DASH / 4; x < left + width; x += DASH) painter.rect(x, CENTRE.y, DASH / 2, 1, "3");

  for (const { seat } of ships) {
    const { deep, shade, ink } = SIDES[seat];
    const band = (DEEPEST_BAND * countAllies(grid, seat)) / grid.enemies.length;
    /** A rectangle that reaches from just outside this seat's end so far into the field. */
    const fromEnd = (x: number, across: number, reach: number, colour: typeof ink, alpha = 1): void => {
      const depth = Math.round(reach);
      const middle = CENTRE.y + TOWARDS[seat] * (FIELD.height / 2 + 2 - depth / 2);
      painter.rect(x, middle - depth / 2, across, depth, colour, alpha);
    };

    for (let step = 1; step <= GLOW_BANDS; step++) fromEnd(left, width, step * band, deep, 0.06);
    fromEnd(left, width, 2, deep);
    fromEnd(left, width, 1, shade);

    for (const wall of [left - 2, left + width]) {
      fromEnd(wall, 2, FIELD.height / 2, deep);
      fromEnd(wall, 2, CORNER, ink);
    }
    for (const x of [left, left + width - CORNER]) fromEnd(x, CORNER, 2, ink);
  }
}
