import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { rivalOf } from "../model/field";
import type { DuelLevel } from "../model/state";
import { SIDES } from "./sides";

/** A grid in small, with `cell` pixels for each enemy. */
export function drawGridMap(
  painter: Painter,
  { rows }: DuelLevel,
  middle: Vector,
  cell: number,
  alpha = 1,
): void {
  for (const [row, cells] of rows.entries()) {
    for (const [column, faces] of cells.entries()) {
      if (faces === null) continue;
      const { colour, shade } = SIDES[rivalOf(faces)];
      const left = Math.round(middle.x - (cells.length * cell) / 2) + column * cell;
      const top = Math.round(middle.y - (rows.length * cell) / 2) + row * cell;
      painter.rect(left, top, cell - 1, cell - 1, shade, alpha);
      painter.rect(left, top, cell - 2, cell - 2, colour, alpha);
    }
  }
}
