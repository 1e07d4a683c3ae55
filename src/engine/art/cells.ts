import { wrap } from "../physics/vector";
import { hash } from "./noise";

/** A point's place in crazy paving whose stones are about one unit across. */
export interface Cell {
  /** From the middle of its stone. */
  readonly x: number;
  readonly y: number;
  /** Zero on a seam, and more away from it. */
  readonly inset: number;
  /** The same all over one stone, from 0 to 1. */
  readonly kind: number;
}

/** The paving repeats after each whole period, for tiling. */
export function cellAt(x: number, y: number, seed: number, periodX = 4096, periodY = 4096): Cell {
  const cell = { x: 0, y: 0, inset: 0, kind: 0 };
  let nearest = 9;
  let second = 9;

  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const kind = hash(wrap(column, periodX), wrap(row, periodY), seed);
      const u = x - column - 0.1 - 0.8 * ((kind * 61) % 1);
      const v = y - row - 0.1 - 0.8 * ((kind * 877) % 1);
      const reach = u * u + v * v;

      second = Math.min(second, Math.max(reach, nearest));
      if (reach >= nearest) continue;
      nearest = reach;
      cell.x = u;
      cell.y = v;
      cell.kind = kind;
    }
  }
  cell.inset = Math.sqrt(second) - Math.sqrt(nearest);
  return cell;
}
