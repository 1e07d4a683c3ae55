import type { EditorHost } from "#engine/editor/game-editor";
import type { TextFile } from "#engine/formats/errors";
import { fileName } from "#engine/formats/level-format";
import { leastBy } from "#engine/model/least-by";
import { type Box, contains, type Vector } from "#engine/physics/vector";
import { notify } from "#ui/notices";
import type { Values } from "../levels/fields";
import type { Tile } from "../levels/placements";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import type { TileMap } from "../model/tiles";
import { fileFor, rectangleFiles } from "./level-text";
import { applyEdit, type Edit, footprintOf, type Item, isMarker, isTied, type Plan, planOf } from "./plan";
import { itemSprites } from "./scene-picture";
import { stillRun } from "./still-run";
import type { Material } from "./terrain-edits";
import { type Area, boxOf, tileUnder } from "./tile-space";

export type ToolName =
  "select" | "paint" | "rectangle" | "fill" | "erase" | "pick" | "columns" | "arc" | "pan" | "paste";

/** No sprite reaches more tiles than this beyond its item's own. */
const OVERHANG = 6;

/** What the tools, the panels and the picture share: the level's plan, and what the designer has in hand. */
export class Board {
  plan: Plan;
  run: Run;
  tool: ToolName = "paint";
  material: Material = "ground";
  /** What the paint tool places. Without one, it paints the material. */
  thing: { readonly keyword: string; readonly values: Values } | undefined;
  /** At most one of these two is selected. */
  item: Item | undefined;
  area: Area | undefined;
  /** The terrain during a stroke. It is written when the stroke ends, so that a huge map never slows one. */
  wetMap: TileMap | undefined;
  /** What a drag has covered so far. */
  marquee: Area | undefined;
  /** Where the jump arcs have been pinned. */
  arcTile: Tile | undefined;
  /** The name of the switch, key or door that was last selected. */
  latestName: string | undefined;
  showsGrid = true;
  showsRoute = true;
  private readonly watchers: (() => void)[] = [];

  constructor(readonly host: EditorHost<Level>) {
    this.plan = planOf(host.files, host.level);
    this.run = stillRun(host.level);
  }

  get map(): TileMap {
    return this.wetMap ?? this.plan.map;
  }

  /** Calls `show` whenever the level or what is in hand changes. */
  watch(show: () => void): void {
    this.watchers.push(show);
  }

  set(state: Partial<Pick<Board, "tool" | "material" | "thing" | "item" | "area" | "showsGrid">>): void {
    Object.assign(this, state);
    if (this.item && isTied(this.item.keyword)) this.latestName = this.item.values.text || this.latestName;
    for (const show of this.watchers) show();
  }

  select(item: Item | undefined): void {
    this.set({ item, area: undefined });
    if (item?.line) this.host.showLine(fileFor(this.plan.files, "level").path, item.line.number);
  }

  /** Reads the files again. The selection follows its line. */
  refresh(): void {
    const { host, item } = this;
    if (this.plan.files !== host.files) this.plan = planOf(host.files, host.level);
    if (this.run.level !== host.level) this.run = stillRun(host.level);
    this.set({ item: item && this.find(item) });
  }

  /** `base` is the plan that the edit is of: during a drag, the one from before it. Returns false if refused. */
  commit(edit: Edit, gesture?: unknown, base: Plan = this.plan): boolean {
    return this.write(applyEdit(base, edit), gesture);
  }

  /** Writes an item and selects it. */
  put(item: Item, gesture?: unknown, base: Plan = this.plan, map?: TileMap): void {
    if (!this.commit({ put: [item], map }, gesture, base)) return;
    this.select(item.line || isMarker(item) ? this.find(item) : this.plan.items.at(-1));
  }

  write(files: readonly TextFile[], gesture?: unknown): boolean {
    const { host } = this;
    const converted = rectangleFiles(host.files).filter(
      ({ path }) => !files.some((file) => file.path === path),
    );
    // While the text has an error, the map in hand is not the one that it describes.
    if (!host.changeIfValid(host.errors.length > 0 ? host.files : files, gesture)) return false;

    const names = converted.map(({ path }) => fileName(path)).join(", ");
    if (!names) return true;
    notify("The terrain is now drawn in map.txt.");
    host.say(`map.txt has taken the place of ${names}. Undo brings them back.`);
    return true;
  }

  tileAt(point: Vector): Tile {
    return tileUnder(this.map, point);
  }

  /** The smallest whose picture is at a point. */
  itemAt(point: Vector): Item | undefined {
    const { column } = this.tileAt(point);
    const hits = this.plan.items
      .filter(
        (item) =>
          column >= item.column - OVERHANG && column < item.column + footprintOf(item).width + OVERHANG,
      )
      .map((item) => ({ item, box: this.boxOf(item) }))
      .filter(
        ({ item, box }) =>
          contains(box, point.x, point.y) || contains(boxOf(this.map, footprintOf(item)), point.x, point.y),
      );
    return leastBy(hits, ({ box }) => box.width * box.height)?.item;
  }

  /** Around its sprites, or else its tiles. */
  boxOf(item: Item): Box {
    const boxes = itemSprites(item, { ...this.run, tick: 0 }).map(({ sheet, x, y }) => {
      const { width, height } = this.host.sizeOf(sheet);
      return { x: x - width / 2, y: y - height / 2, width, height };
    });
    if (boxes.length === 0) return boxOf(this.map, footprintOf(item));

    const x = Math.min(...boxes.map((box) => box.x));
    const y = Math.min(...boxes.map((box) => box.y));
    const right = Math.max(...boxes.map((box) => box.x + box.width));
    return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
  }

  private find(wanted: Item): Item | undefined {
    return this.plan.items.find(
      ({ keyword, line }) =>
        keyword === wanted.keyword && (isMarker(wanted) || line?.number === wanted.line?.number),
    );
  }
}
