// Selecting a thing or an area, and moving, copying, pasting and deleting what is selected.

import type { Drag, Press } from "#engine/editor/game-editor";
import type { Vector } from "#engine/physics/vector";
import { notify } from "#ui/notices";
import type { Tile } from "../levels/placements";
import { type Clip, clipOf, confined, erasing, moving, pasting } from "./area-edits";
import type { Board } from "./board";
import { type Edit, footprintOf, isMarker, moved, type Plan } from "./plan";
import { isSolid } from "./terrain-edits";
import { dragItem } from "./thing-tools";
import { type Area, areaBetween, isIn } from "./tile-space";

/** It outlasts the level, so that a part of one can be pasted into another. */
export const clipboard: { clip?: Clip } = {};

export function selectOrMove(board: Board, press: Press): Drag {
  const { area, plan: base } = board;
  const start = board.tileAt(press);
  const item = board.itemAt(press);

  if (area && isIn(area, start)) {
    const clip = clipOf(base, area);
    return dragArea(board, press, area, (to) => moving(base, clip, to));
  }
  if (item && !(item.keyword === "cave" && isSolid(base.map, start))) return dragItem(board, item, press);

  board.select(undefined);
  return {
    move(to: Vector): void {
      board.marquee = areaBetween(start, board.tileAt(to));
    },
    end(): void {
      const { marquee } = board;
      board.marquee = undefined;
      if (!marquee || marquee.width * marquee.height === 1) return;
      board.set({ area: marquee });
      board.host.sound("editor.nudge");
    },
  };
}

/** Moves the selection by so many tiles. */
export function nudge(board: Board, across: number, up: number): void {
  const { item, area, plan } = board;
  if (item) board.put(moved(item, across, up, plan.map));
  else if (area) {
    const to = confined(plan.map, area, { column: area.column + across, row: area.row + up });
    if (board.commit(moving(plan, clipOf(plan, area), to))) board.set({ area: to });
  }
  if (item || area) board.host.sound("editor.nudge");
}

export function copy(board: Board): boolean {
  const clip = selectedClip(board);
  if (!clip) return false;
  if (clip.ground.length === 0 && clip.items.every(isMarker)) {
    notify("There is nothing here to copy: a level has one start, one way out and one boss.");
    return false;
  }
  clipboard.clip = clip;
  board.set({});
  notify("Copied.");
  return true;
}

export function deleteSelected(board: Board): void {
  const clip = selectedClip(board);
  if (!clip) return;
  if (board.item && !board.item.line) notify(`Every level has a ${board.item.keyword}. Drag it to move it.`);
  board.select(undefined);
  if (board.commit(erasing(board.plan, clip))) board.host.sound("editor.erase");
}

/** Where the clipboard would land: with its middle at a point. */
export function pasteArea(board: Board, { area }: Clip, point: Vector): Area {
  const { column, row } = board.tileAt(point);
  return confined(board.map, area, {
    column: column - Math.floor(area.width / 2),
    row: row - Math.floor(area.height / 2),
  });
}

export function paste(board: Board, press: Vector): Drag {
  const { clip } = clipboard;
  const base = board.plan;
  if (!clip) return {};

  const area = pasteArea(board, clip, press);
  if (!board.commit(pasting(base, clip, area), press)) return {};
  board.set({ tool: "select", item: undefined, area });
  board.host.sound("editor.place");
  return dragArea(board, press, area, (to) => pasting(base, clip, to), base);
}

function dragArea(
  board: Board,
  press: Vector,
  area: Area,
  editFor: (to: Tile) => Edit,
  base: Plan = board.plan,
): Drag {
  const start = board.tileAt(press);
  let last = area;

  return {
    move(to: Vector): void {
      const { column, row } = board.tileAt(to);
      const next = confined(base.map, area, {
        column: area.column + column - start.column,
        row: area.row + row - start.row,
      });
      if (next.column === last.column && next.row === last.row) return;
      last = next;
      if (!board.commit(editFor(next), press, base)) return;
      board.set({ area: next });
      board.host.sound("editor.nudge");
    },
  };
}

function selectedClip({ item, area, plan }: Board): Clip | undefined {
  return item ? { area: footprintOf(item), ground: [], items: [item] } : area && clipOf(plan, area);
}
