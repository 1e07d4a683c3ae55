import type { Painter } from "#engine/render/painter";
import { CENTRE, TOP, TOWARDS } from "../model/field";
import { countAllies } from "../model/grid";
import type { Duel, Grid } from "../model/state";
import { SIDES } from "./sides";

/** The middle of the strip to the right of the field, and the rope's size, in pixels. */
const RIGHT = 594;
const ROPE = { width: 12, length: 216 } as const;

/** From -1 to 1, the top seat's lead. A close match keeps within a few allies, so small leads are magnified. */
export function pull(grid: Grid): number {
  const lead = (2 * countAllies(grid, TOP)) / grid.enemies.length - 1;
  return Math.sign(lead) * (1 - (1 - Math.abs(lead)) ** 4);
}

/** Each side's colour pushes the knot towards the other's end. */
export function drawTugOfWar(painter: Painter, { grid, ships }: Duel): void {
  const left = RIGHT - ROPE.width / 2;
  const top = CENTRE.y - ROPE.length / 2;
  const knot = CENTRE.y + Math.round((pull(grid) * ROPE.length) / 2);

  painter.panel(RIGHT - 25, top - 42, 50, ROPE.length + 84, "spaceLight");
  painter.rect(left - 1, top - 1, ROPE.width + 2, ROPE.length + 2, "black");

  for (const { seat } of ships) {
    const side = SIDES[seat];
    const end = CENTRE.y + (TOWARDS[seat] * ROPE.length) / 2;
    const length = Math.abs(end - knot);
    const from = Math.min(end, knot);

    painter.rect(left, from, ROPE.width, length, side.shade);
    painter.rect(left, from, ROPE.width - 3, length, side.colour);
    painter.rect(left + 1, from, 2, length, side.light);
    painter.text(`${countAllies(grid, seat)}`, RIGHT, end + TOWARDS[seat] * 16 - 7, {
      align: "centre",
      scale: 2,
      colour: side.colour,
    });
    painter.text("Allies", RIGHT, end + TOWARDS[seat] * 32 - 4, { align: "centre", colour: "steelLight" });
  }
  painter.sprite("duel/rope", RIGHT, CENTRE.y, { alpha: 0.7 });
  painter.sprite("duel/knot", RIGHT, knot);
}
