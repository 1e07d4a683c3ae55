import type { Vector } from "#engine/physics/vector";
import type { Values } from "../levels/fields";
import { CRYSTAL_SPACING } from "../levels/placements";
import { cornersOf, MOST_LEGS, printCorners } from "../levels/ride-path";
import { footprintOf, type Item } from "./plan";

/** A point to drag a value by. It counts in fractions of tiles, with y up. */
export interface Handle extends Vector {
  readonly kind: "size" | "path";
  valuesAt(point: Vector): Values;
}

/** The handle that lengthens a ride stands so many tiles past its end. */
const SPARE_HANDLE = 2;

/** One for each value that is a length. The first is the one that a drag sets while the thing is being placed. */
export function handlesOf(item: Item): Handle[] {
  const { column, row, values } = item;
  const { width, height, dx, dy, count, arch } = values;
  const length = footprintOf(item).width;
  const middle = { x: column + length / 2, y: row + 0.5 };
  const handles: Handle[] = [];
  const add = (kind: Handle["kind"], x: number, y: number, valuesAt: Handle["valuesAt"]): unknown =>
    handles.push({ kind, x, y, valuesAt });

  if (width !== undefined && height !== undefined)
    add("size", column + width, row + height, ({ x, y }) => ({
      width: Math.round(x - column),
      height: Math.round(y - row),
    }));
  if (width !== undefined)
    add("size", column + width, middle.y, ({ x }) => ({ width: Math.round(x - column) }));
  if (height !== undefined) add("size", middle.x, row + height, ({ y }) => ({ height: Math.round(y - row) }));
  if (count !== undefined)
    add("size", column + length, middle.y, ({ x }) => ({
      count: Math.round((x - column - 1) / CRYSTAL_SPACING) + 1,
    }));
  if (arch !== undefined)
    add("path", middle.x, row + arch + 2, ({ y }) => ({ arch: Math.round(y - row - 2) }));
  if (dx !== undefined) {
    add("path", middle.x + dx, middle.y + (dy ?? 0), ({ x, y }) => ({
      dx: Math.round(x - middle.x),
      dy: Math.round(y - middle.y),
    }));
  }
  return item.keyword === "ride" ? [...handles, ...pathHandles(values.text ?? "", middle)] : handles;
}

/** One for each corner, and one past the end that adds another. A corner dragged onto the one before it goes. */
function pathHandles(path: string, home: Vector): Handle[] {
  const corners = cornersOf(path);
  const end = corners.at(-1) as Vector;
  const spare = corners.length < MOST_LEGS ? [{ x: end.x + SPARE_HANDLE, y: end.y }] : [];

  return [...corners, ...spare].map((corner, index) => ({
    kind: index < corners.length ? "path" : "size",
    x: home.x + corner.x,
    y: home.y + corner.y,
    valuesAt(point: Vector): Values {
      const to = { x: Math.round(point.x - home.x), y: Math.round(point.y - home.y) };
      const hasMoved = to.x !== corner.x || to.y !== corner.y;
      return { text: (hasMoved && printCorners(corners.toSpliced(index, 1, to))) || path };
    },
  }));
}
