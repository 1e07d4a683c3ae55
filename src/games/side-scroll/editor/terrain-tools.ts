// The tools that change the ground: paint, rectangle, fill, erase and columns.

import type { Drag, Press } from "#engine/editor/game-editor";
import { clamp, type Vector } from "#engine/physics/vector";
import { MAX_WIDTH } from "../levels/paint-map";
import type { Tile } from "../levels/placements";
import { TILE_SIZE } from "../model/tiles";
import { withColumns } from "./area-edits";
import type { Board } from "./board";
import { footprintOf, type Item, isZone } from "./plan";
import { fillFrom, isSolid, type Material, paintTiles } from "./terrain-edits";
import { areaBetween, isIn, tilesAlong, tilesIn } from "./tile-space";

/** The pitch of a stroke's sound rises by this fraction for each row. */
const PITCH_PER_ROW = 0.03;

export function paintStroke(board: Board, press: Press): Drag {
  return stroke(board, press, (tiles) => wet(board, tiles, board.material));
}

/** A press on a thing's picture takes that thing alone. A stroke takes the ground, and the things on its tiles. */
export function eraseStroke(board: Board, press: Press): Drag {
  const first = board.tileAt(press);
  const pressed = board.itemAt(press);
  const takesThing =
    pressed?.line &&
    (!isSolid(board.map, first) || ["ice", "conveyor", "false-wall"].includes(pressed.keyword));
  const remove = (removed: readonly Item[]): void => {
    if (removed.length > 0 && board.commit({ removed }, press)) board.host.sound("editor.erase", 1.4);
  };
  board.select(undefined);
  if (takesThing) remove([pressed]);

  return stroke(board, press, (along) => {
    const tiles = along.filter(
      ({ column, row }) => !takesThing || column !== first.column || row !== first.row,
    );
    const isTouched = (item: Item): boolean =>
      !isZone(item) && tiles.some((tile) => isIn(footprintOf(item), tile));
    remove(board.plan.items.filter((item) => item.line && isTouched(item)));
    wet(board, tiles, "air");
  });
}

export function paintRectangle(board: Board, press: Press): Drag {
  const corner = board.tileAt(press);
  const move = (to: Vector): void => {
    const area = areaBetween(corner, board.tileAt(to));
    if (area.width === board.marquee?.width && area.height === board.marquee.height) return;
    board.marquee = area;
    board.wetMap = undefined;
    wet(board, [...tilesIn(area)], press.isSecondary ? "air" : board.material);
  };
  move(press);
  return { move, end: (): void => dry(board, press) };
}

export function fill(board: Board, press: Press): Drag {
  wet(board, fillFrom(board.map, board.tileAt(press)), press.isSecondary ? "air" : board.material);
  dry(board, press);
  return {};
}

/** A drag to the right inserts columns, and one to the left removes those that it covers. A press does one. */
export function shiftColumns(board: Board, press: Press): Drag {
  const base = board.plan;
  const { width, height } = base.map;
  const start = Math.min(board.tileAt(press).column, width - 1);
  let count: number | undefined;

  const shift = (wanted: number): void => {
    const next = clamp(wanted, -Math.min(start + 1, width - 1), MAX_WIDTH - width);
    if (next === (count ?? 0)) return;
    const column = next < 0 ? start + 1 + next : start;
    count = next;
    board.marquee = { column, row: 0, width: Math.max(0, next), height };
    if (board.write(withColumns(base, column, next), press))
      board.host.sound(next > 0 ? "editor.paint" : "editor.erase");
    board.host.say(`${next < 0 ? "Removed" : "Inserted"} ${Math.abs(next)} at column ${column}.`);
  };
  return {
    move: ({ x }: Vector): void => shift(Math.trunc((x - press.x) / TILE_SIZE)),
    end(): void {
      if (count === undefined) shift(press.isSecondary ? -1 : 1);
      board.marquee = undefined;
    },
  };
}

function stroke(board: Board, press: Press, cover: (tiles: readonly Tile[]) => void): Drag {
  let last = board.tileAt(press);
  cover([last]);
  return {
    move(to: Vector): void {
      const tile = board.tileAt(to);
      const fresh = tilesAlong(last, tile).slice(1);
      last = tile;
      if (fresh.length > 0) cover(fresh);
    },
    end: (): void => dry(board, press),
  };
}

function wet(board: Board, tiles: readonly Tile[], material: Material): void {
  const painted = paintTiles(board.map, tiles, material);
  if (painted === board.map) return;
  board.wetMap = painted;
  board.host.sound(
    material === "air" ? "editor.erase" : "editor.paint",
    1 + ((tiles.at(-1)?.row ?? 0) % 24) * PITCH_PER_ROW,
  );
}

function dry(board: Board, gesture: Press): void {
  const map = board.wetMap;
  board.wetMap = undefined;
  board.marquee = undefined;
  if (map) board.commit({ map }, gesture);
}
