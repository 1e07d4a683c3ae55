// Edits to whole parts of a level: areas, columns and a boss's arena.

import type { TextFile } from "#engine/formats/errors";
import { clamp } from "#engine/physics/vector";
import { MAX_WIDTH } from "../levels/paint-map";
import { KINDS, type Tile } from "../levels/placements";
import { cornersOf, printCorners } from "../levels/ride-path";
import type { ThingName } from "../model/level";
import { isPlatform } from "../model/things/footing";
import type { TileMap } from "../model/tiles";
import { settingOf, withSetting } from "./level-text";
import {
  applyEdit,
  areAlike,
  changed,
  type Edit,
  footprintOf,
  type Item,
  isMarker,
  moved,
  type Plan,
} from "./plan";
import { groundIn, isSolid, paintTiles, spliceColumns } from "./terrain-edits";
import { type Area, isIn, tilesIn } from "./tile-space";

/** In tiles: the room over an arena's floor, and the ground after it for a portal to stand on. */
export const ARENA = { height: 14, landing: 6 } as const;

/** A copied area, with its tiles where they were. Its air is left out, so that pasting digs no holes. */
export interface Clip {
  readonly area: Area;
  readonly ground: readonly Tile[];
  readonly items: readonly Item[];
}

export function clipOf({ map, items }: Plan, area: Area): Clip {
  return { area, ground: groundIn(map, area), items: items.filter((item) => isIn(area, item)) };
}

export function erasing({ map }: Plan, { ground, items }: Clip): Edit {
  return { map: paintTiles(map, ground, "air"), removed: items };
}

/** Things keep their lines. `to` is the area's new corner. */
export function moving(plan: Plan, clip: Clip, to: Tile): Edit {
  if (to.column === clip.area.column && to.row === clip.area.row) return {};
  return laying(paintTiles(plan.map, clip.ground, "air"), clip, to);
}

export function pasting({ map }: Plan, clip: Clip, to: Tile): Edit {
  const items = clip.items.filter((item) => !isMarker(item)).map((item) => ({ ...item, line: undefined }));
  return laying(map, { ...clip, items }, to);
}

/** The nearest corner at which all of an area is on the map. */
export function confined(map: TileMap, { width, height }: Area, { column, row }: Tile): Area {
  return {
    column: clamp(column, 0, MAX_WIDTH - width),
    row: clamp(row, 0, Math.max(0, map.height - height)),
    width,
    height,
  };
}

/** Inserts so many columns at one, or for a negative count removes them. What lies beyond moves along, and what spans them stretches. */
export function withColumns(plan: Plan, column: number, count: number): readonly TextFile[] {
  if (count === 0) return plan.files;
  const map = spliceColumns(plan.map, column, count);
  const shifted = (at: number): number => (at < column ? at : Math.max(column, at + count));
  const written = plan.items.filter((item) => item.line);
  const isLost = (item: Item): boolean =>
    item.column >= column && item.column + (item.values.width ?? 1) <= column - count && !isMarker(item);

  const files = applyEdit(plan, {
    map,
    removed: written.filter(isLost),
    put: written
      .filter((item) => !isLost(item))
      .flatMap((item) => {
        const next = stretched(item, shifted);
        // What could not shrink may now reach past the map's end, and putting it again makes room.
        return areAlike(next, item) && next.column + footprintOf(next).width <= map.width ? [] : next;
      }),
  });
  const frenzy = settingOf(files, "frenzy")?.map((at) => Math.min(shifted(Number(at)), MAX_WIDTH - 1));
  return frenzy ? withSetting(files, "frenzy", frenzy.join(" ")) : files;
}

/** An item whose ends, range and path keep to their tiles, as far as its limits allow. */
function stretched(item: Item, shifted: (column: number) => number): Item {
  const { keyword, column, values } = item;
  const reach = (tiles: number): number => shifted(column + tiles) - shifted(column);
  const last = footprintOf(item).width - 1;
  const length = Math.min(reach(last) + 1, reach(last + 1));
  const travels = keyword === "ride" || keyword === "platform";

  return changed(
    { ...item, column: shifted(column) },
    {
      width: travels ? values.width : length,
      dx: reach(values.dx ?? 0),
      text:
        (keyword === "ride" &&
          printCorners(cornersOf(values.text ?? "").map(({ x, y }) => ({ x: reach(x), y })))) ||
        values.text,
    },
  );
}

/** The map with a flat floor under an arena and room above it. At the level's end the floor runs on a little. */
export function withArena(map: TileMap, boss: Item): TileMap {
  const { column, row, width } = footprintOf(boss);
  const isAtEnd = column + width + ARENA.landing > map.width;
  const length = width + (isAtEnd ? ARENA.landing : 0);
  const cleared = paintTiles(map, groundIn(map, { column, row, width, height: ARENA.height }), "air");

  const floor = [...tilesIn({ column, row: row - 1, width: length, height: 1 })].flatMap((top) => {
    const depth = isSolid(map, top) ? 0 : row - footingBelow(map, top);
    return [...tilesIn({ column: top.column, row: row - depth, width: 1, height: depth })];
  });
  return paintTiles(cleared, floor, "ground");
}

/** Where a new thing goes for a press on a tile: what rests is lifted out of rock, or drops to a footing. */
export function restingPlace({ map, items }: Plan, keyword: string, tile: Tile): Tile {
  const { column } = tile;
  const rests = KINDS[keyword]?.rests;
  if (!rests) return tile;

  let { row } = tile;
  const hollow = items.find((item) => item.keyword === "false-wall" && isIn(footprintOf(item), tile));
  if (hollow) return { column, row: rests === "in" ? hollow.row - 1 : hollow.row };

  while (isSolid(map, { column, row })) row++;
  const ledges = items.filter(
    (item) =>
      isPlatform(item.keyword as ThingName) &&
      item.row <= row &&
      isIn(footprintOf(item), { column, row: item.row }),
  );
  const footing = Math.max(footingBelow(map, { column, row }), ...ledges.map((ledge) => ledge.row + 1));
  return footing === 0 ? tile : { column, row: rests === "in" ? footing - 1 : footing };
}

/** The row above the first ground under a tile, or 0 over a pit. */
function footingBelow(map: TileMap, { column, row }: Tile): number {
  let footing = row;
  while (footing > 0 && !isSolid(map, { column, row: footing - 1 })) footing--;
  return footing;
}

function laying(map: TileMap, { area, ground, items }: Clip, to: Tile): Edit {
  const across = to.column - area.column;
  const up = to.row - area.row;
  return {
    map: paintTiles(
      map,
      ground.map(({ column, row }) => ({ column: column + across, row: row + up })),
      "ground",
    ),
    put: items.map((item) => moved(item, across, up, map)),
  };
}
