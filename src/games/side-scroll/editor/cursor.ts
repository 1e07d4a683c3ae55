// What the designer has in hand: the selection and its handles, the thing about to be placed, and the jump arcs.

import type { Colour } from "#engine/art/palette";
import { currentDevice } from "#engine/input/device";
import type { Vector } from "#engine/physics/vector";
import type { Tile } from "../levels/placements";
import { footOfTile, type Level } from "../model/level";
import type { Board } from "./board";
import { drawRange } from "./guides";
import { handlesOf } from "./handles";
import { JUMPS, type Jump, jumpArc } from "./jump-arcs";
import type { Marks } from "./marks";
import { moved } from "./plan";
import { drawItem } from "./scene-picture";
import { clipboard, pasteArea } from "./selection";
import { handleAt, itemToPlace } from "./thing-tools";
import { boxOf, toWorld } from "./tile-space";

const GHOST_ALPHA = 0.55;
const ARC_COLOURS: Readonly<Record<Jump, Colour>> = {
  jump: "white",
  "double jump": "cyan",
  "sprinting double jump": "amber",
};

let arcs: { level: Level; key: string; lines: [Colour, Vector[]][] } | undefined;

export function drawSelection(marks: Marks, board: Board): void {
  const { item, map, marquee, host } = board;
  const area = marquee ?? board.area;
  if (area) {
    const box = boxOf(map, area);
    marks.box(box, "cyan", 1, 0.12);
    if (marquee && board.tool !== "columns")
      marks.label(`${area.width}×${area.height}`, { x: box.x + box.width / 2, y: box.y - 2 }, "cyan");
  }
  if (!item) return;

  marks.box(board.boxOf(item), "amber");
  drawRange(marks, board, item, 1);
  const gripped = host.view.cursor && handleAt(board, host.view.cursor);
  for (const handle of handlesOf(item)) {
    const isGripped = handle.x === gripped?.x && handle.y === gripped.y;
    marks.dot(
      toWorld(map, handle),
      host.view.zoom < 1.5 ? 9 : 6,
      isGripped ? "white" : handle.kind === "size" ? "amber" : "cyan",
    );
  }
}

/** Shows what a press would do. A finger does not hover, so it gets only the arcs. */
export function drawCursor(marks: Marks, board: Board): void {
  const { tool, map, host, run } = board;
  const { cursor } = host.view;
  const arcTile = tool === "arc" && cursor ? board.tileAt(cursor) : board.arcTile;
  if (arcTile) drawArcs(marks, host.level, arcTile);
  if (!cursor || currentDevice() === "touch" || tool === "pan" || board.marquee || handleAt(board, cursor))
    return;

  const tile = board.tileAt(cursor);
  const under = ["select", "erase", "pick", "paint"].includes(tool) ? board.itemAt(cursor) : undefined;
  const ghost = tool === "paint" ? itemToPlace(board, cursor) : undefined;
  const colour = tool === "erase" ? "pink" : "white";

  if (under && (tool !== "paint" || under.keyword === ghost?.keyword))
    marks.box(board.boxOf(under), colour, 0.6);
  else if (ghost) {
    drawItem(marks.painter, ghost, run, GHOST_ALPHA);
    drawRange(marks, board, ghost, GHOST_ALPHA);
  }
  if (tool === "paste") drawClip(marks, board, cursor);
  const area =
    tool === "columns" ? { ...tile, row: 0, width: 1, height: map.height } : { ...tile, width: 1, height: 1 };
  marks.box(boxOf(map, area), colour, 0.8, 0.12);
}

function drawClip(marks: Marks, board: Board, cursor: Vector): void {
  const { clip } = clipboard;
  if (!clip) return;
  const { map, run } = board;
  const area = pasteArea(board, clip, cursor);
  const across = area.column - clip.area.column;
  const up = area.row - clip.area.row;

  for (const { column, row } of clip.ground) {
    const { x, y, width, height } = boxOf(map, {
      column: column + across,
      row: row + up,
      width: 1,
      height: 1,
    });
    marks.painter.rect(x, y, width, height, "steelLight", 0.4);
  }
  for (const item of clip.items) drawItem(marks.painter, moved(item, across, up, map), run, GHOST_ALPHA);
  marks.box(boxOf(map, area), "cyan");
}

function drawArcs(marks: Marks, level: Level, { column, row }: Tile): void {
  const key = `${column} ${row}`;
  const foot = footOfTile(level.map, column, row);

  if (arcs?.level !== level || arcs.key !== key) {
    const both = (jump: Jump): [Colour, Vector[]][] =>
      ([1, -1] as const).map((way) => [ARC_COLOURS[jump], jumpArc(level, foot, jump, way)]);
    arcs = { level, key, lines: JUMPS.toReversed().flatMap(both) };
  }
  for (const [colour, points] of arcs.lines) {
    marks.dots(points, 5, colour);
    marks.dot(points.at(-1) as Vector, 4, colour);
  }
}
