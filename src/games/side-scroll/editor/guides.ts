// What is drawn over the level to measure it by: the grid, the rulers, ranges, and the edges of the map.

import type { Colour } from "#engine/art/palette";
import type { Vector } from "#engine/physics/vector";
import type { Tile } from "../levels/placements";
import { cornersOf } from "../levels/ride-path";
import { TILE_SIZE } from "../model/tiles";
import { ARENA } from "./area-edits";
import type { Board } from "./board";
import type { Marks } from "./marks";
import { footprintOf, type Item, isTied, isZone } from "./plan";
import { boxOf, toWorld } from "./tile-space";

const RULER = { thickness: 10, width: 20, step: 5 } as const;
/** No range is longer, in tiles. */
const LONGEST_RANGE = 200;
/** In the order of the badges. */
const TIE_COLOURS: readonly Colour[] = ["amber", "cyan", "green", "violet", "red"];

export function drawGrid({ painter, unit }: Marks, { map, showsGrid }: Board): void {
  const { origin, width, height } = painter;
  const right = map.width * TILE_SIZE;
  painter.rect(right, origin.y, origin.x + width - right, height, "black", 0.45);
  painter.rect(origin.x, origin.y, Math.min(width, right - origin.x), -origin.y, "black", 0.45);
  painter.rect(right, origin.y, unit, height, "steelLight", 0.6);
  if (!showsGrid) return;

  const top = Math.max(0, origin.y);
  const alpha = (count: number): number => (count % RULER.step === 0 ? 0.15 : unit > 1 ? 0 : 0.06);
  for (let column = Math.ceil(origin.x / TILE_SIZE); column * TILE_SIZE < origin.x + width; column++)
    painter.rect(column * TILE_SIZE, top, unit, origin.y + height - top, "white", alpha(column));
  for (let row = Math.ceil(top / TILE_SIZE); row * TILE_SIZE < origin.y + height; row++)
    painter.rect(origin.x, row * TILE_SIZE, width, unit, "white", alpha(map.height - row));
}

/** Columns along the top and rows down the left, as the files count them, with the cursor's in amber. */
export function drawRulers({ painter, unit }: Marks, { map }: Board, cursor: Tile | undefined): void {
  const { origin, width, height } = painter;
  const step = RULER.step * unit;
  const thickness = RULER.thickness * unit;
  const isShown = (count: number, own: number | undefined): boolean =>
    count === own || (count % step === 0 && Math.abs(count - (own ?? -step)) > unit);
  painter.rect(origin.x, origin.y, width, thickness, "spaceDark", 0.8);
  painter.rect(
    origin.x,
    origin.y + thickness,
    (map.height > 100 ? RULER.width : 14) * unit,
    height,
    "spaceDark",
    0.6,
  );

  for (let column = Math.ceil(origin.x / TILE_SIZE); column * TILE_SIZE < origin.x + width; column++) {
    const colour = column === cursor?.column ? "amber" : "steelLight";
    if (isShown(column, cursor?.column))
      painter.text(String(column), (column + 0.5) * TILE_SIZE, origin.y + 2 * unit, {
        colour,
        align: "centre",
        scale: unit,
      });
  }
  for (let row = 0; row < map.height; row++) {
    const top = toWorld(map, { x: 0, y: row + 0.5 }).y - 3 * unit;
    const colour = row === cursor?.row ? "amber" : "steelLight";
    if (isShown(row, cursor?.row) && top > origin.y + thickness && top < origin.y + height)
      painter.text(String(row), origin.x + unit, top, { colour, scale: unit });
  }
}

/** How far things travel, the arena, and the frenzy. */
export function drawRanges(marks: Marks, board: Board): void {
  const { origin, width, height } = marks.painter;
  const first = origin.x / TILE_SIZE - LONGEST_RANGE;
  const last = (origin.x + width) / TILE_SIZE + LONGEST_RANGE;
  const { frenzy } = board.host.level;

  for (const item of board.plan.items)
    if (item.column > first && item.column < last) drawRange(marks, board, item, 0.45);
  drawTies(marks, board);
  if (!frenzy) return;
  const y = origin.y + height - 4 * marks.unit;
  marks.painter.rect(frenzy.left, y, frenzy.right - frenzy.left, 3 * marks.unit, "violet");
  marks.label(
    "Frenzy",
    { x: Math.max(frenzy.left, Math.min(origin.x + width / 2, frenzy.right)), y },
    "violet",
  );
}

/** A line from each switch and key to all that it works. Those of the selection are bright, and named. */
function drawTies(marks: Marks, { plan, map, host, item: selected }: Board): void {
  const middleOf = (item: Item): Vector => {
    const { x, y, width, height } = boxOf(map, footprintOf(item));
    return { x: x + width / 2, y: y + height / 2 };
  };
  const tied = plan.items.filter(({ keyword, values }) => values.text && isTied(keyword));
  const isTrigger = ({ keyword }: Item): boolean => host.level.triggers.some(({ name }) => name === keyword);

  for (const trigger of tied.filter(isTrigger)) {
    const name = trigger.values.text ?? "";
    const colour = TIE_COLOURS[host.level.badges.get(name) ?? 0] as Colour;
    const isChosen = selected?.values.text === name;
    const from = middleOf(trigger);

    for (const other of tied.filter((item) => item.values.text === name && !isTrigger(item)))
      marks.painter.line(from, middleOf(other), colour, isChosen ? 1 : 0.4, marks.unit);
    if (isChosen) marks.label(name, { x: from.x, y: from.y - 1.5 * TILE_SIZE }, colour);
  }
}

export function drawRange(marks: Marks, { map }: Board, item: Item, alpha: number): void {
  const { dx = 0, dy = 0 } = item.values;
  const home = footprintOf(item);
  if (item.keyword === "boss") marks.box(boxOf(map, { ...home, height: ARENA.height }), "pink", alpha, 0.04);
  if (isZone(item) || item.keyword === "false-wall") marks.box(boxOf(map, home), "steelLight", alpha);
  for (const { x, y } of item.keyword === "ride" ? cornersOf(item.values.text ?? "") : [])
    marks.box(boxOf(map, { ...home, column: home.column + x, row: home.row + y }), "cyan", alpha);
  if (item.keyword === "spring") marks.box(boxOf(map, home), "green", alpha);
  if (dx === 0 && dy === 0) return;

  const middle = { x: home.column + home.width / 2, y: home.row + 0.5 };
  marks.painter.line(
    toWorld(map, middle),
    toWorld(map, { x: middle.x + dx, y: middle.y + dy }),
    "cyan",
    alpha,
    marks.unit,
  );
  marks.box(boxOf(map, { ...home, column: home.column + dx, row: home.row + dy }), "cyan", alpha);
}
