// Placing things, and dragging them and their handles.

import type { Drag, Press } from "#engine/editor/game-editor";
import { leastBy } from "#engine/model/least-by";
import { distance, type Vector } from "#engine/physics/vector";
import { TILE, TILE_SIZE } from "../model/tiles";
import { restingPlace, withArena } from "./area-edits";
import type { Board } from "./board";
import { type Handle, handlesOf } from "./handles";
import { areAlike, changed, type Item, isMarker, moved, newItem } from "./plan";
import { isSolid, tileAt } from "./terrain-edits";
import { toTiles, toWorld } from "./tile-space";

/** How near a press must come to a handle, in CSS pixels. */
const GRIP = { mouse: 12, finger: 24 } as const;

/** What a press with the thing in hand would place. An arena is centred on the press. */
export function itemToPlace(board: Board, point: Vector): Item | undefined {
  const { thing, map, plan } = board;
  if (!thing) return undefined;

  const { keyword, values } = thing;
  const tile = board.tileAt(point);
  const line = isMarker(thing) ? plan.items.find((item) => item.keyword === keyword)?.line : undefined;
  if (keyword !== "boss")
    return moved({ ...newItem(keyword, restingPlace(plan, keyword, tile), values), line }, 0, 0, map);

  // Past the level's end, an arena is level with the last ground.
  const { row } = restingPlace(plan, keyword, { ...tile, column: Math.min(tile.column, map.width - 1) });
  const boss = { ...newItem(keyword, { ...tile, row: Math.max(1, row) }, values), line };
  return moved(boss, -Math.floor((boss.values.width ?? 0) / 2), 0, map);
}

/** Dragging on stretches the new thing, or moves one that has no length. */
export function placeThing(board: Board, press: Press): Drag {
  const base = board.plan;
  const item = itemToPlace(board, press) as Item;
  const pressed = board.itemAt(press);
  if (pressed?.keyword === item.keyword && pressed.values.choice === item.values.choice)
    return dragItem(board, pressed, press);

  const isBoss = item.keyword === "boss";
  const handle = isBoss ? undefined : handlesOf(item)[0];
  const write = (next: Item): void =>
    board.put(next, press, base, isBoss ? withArena(base.map, next) : undefined);
  let hasLeft = false;
  write(item);
  board.host.sound("editor.place");

  return follow(board, item, write, (to) => {
    hasLeft ||= distance(to, press) > TILE_SIZE;
    if (!hasLeft) return item;
    return handle ? changed(item, handle.valuesAt(toTiles(board.map, to))) : (itemToPlace(board, to) as Item);
  });
}

export function dragItem(board: Board, item: Item, press: Press): Drag {
  const base = board.plan;
  const steps = (pixels: number): number => Math.round(pixels / TILE_SIZE);
  board.select(item);
  board.host.sound("editor.nudge");
  return follow(
    board,
    item,
    (next) => board.put(next, press, base),
    ({ x, y }) => moved(item, steps(x - press.x), steps(press.y - y), base.map),
  );
}

/** Nothing unless the press is on one of the selected thing's handles. */
export function dragHandle(board: Board, press: Press): Drag | undefined {
  const { item, plan: base } = board;
  const handle = handleAt(board, press, press.isTouch);
  if (!item || !handle) return undefined;

  const grip = toTiles(base.map, press);
  return follow(
    board,
    item,
    (next) => board.put(next, press, base),
    (to) => {
      const { x, y } = toTiles(base.map, to);
      return changed(item, handle.valuesAt({ x: handle.x + x - grip.x, y: handle.y + y - grip.y }));
    },
  );
}

export function handleAt({ item, map, host }: Board, point: Vector, isTouch = false): Handle | undefined {
  if (!item) return undefined;
  const gap = (spot: Vector): number => distance(toWorld(map, spot), point);
  const nearest = leastBy(handlesOf(item), gap);
  // A finger covers a small thing and its handle at once, and must still be able to move the thing.
  const reach = Math.min(
    (isTouch ? GRIP.finger : GRIP.mouse) / host.view.zoom,
    gap({ x: item.column + 0.5, y: item.row + 0.5 }),
  );
  return nearest && gap(nearest) < reach ? nearest : undefined;
}

/** Takes what is under the press in hand, with its values. */
export function pick(board: Board, press: Press): Drag {
  const item = board.itemAt(press);
  const tile = board.tileAt(press);
  const air = tileAt(board.map, tile) === TILE.star ? "star" : "sky";

  if (item) board.set({ tool: "paint", thing: item });
  else board.set({ tool: "paint", thing: undefined, material: isSolid(board.map, tile) ? "ground" : air });
  board.host.sound("common.change");
  return {};
}

/** Writes the item anew each time that the drag makes another of it. */
function follow(board: Board, first: Item, write: (item: Item) => void, itemFor: (to: Vector) => Item): Drag {
  let last = first;
  return {
    move(to: Vector): void {
      const next = itemFor(to);
      if (areAlike(next, last)) return;
      last = next;
      write(next);
      board.host.sound("editor.nudge");
    },
  };
}
