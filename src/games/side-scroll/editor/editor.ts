import "./editor.css";
import type { Drag, EditorHost, GameEditor, Press, Workbench } from "#engine/editor/game-editor";
import { iconButton } from "#engine/editor/icons";
import { splitLines } from "#engine/formats/tokenizer";
import { type Box, contains, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { div, span } from "#ui/element";
import { MAX_WIDTH } from "../levels/paint-map";
import type { Level } from "../model/level";
import { safeSpot } from "../model/safe-ground";
import { TILE_SIZE } from "../model/tiles";
import { Board } from "./board";
import { drawCursor, drawSelection } from "./cursor";
import { areaOfLine, drawFindings } from "./findings";
import { drawGrid, drawRanges, drawRulers } from "./guides";
import { ICONS } from "./icons";
import { inspector } from "./inspector";
import { fileFor } from "./level-text";
import { Marks } from "./marks";
import { palette } from "./palette";
import { drawLevel, drawScenery } from "./scene-picture";
import { copy, deleteSelected, nudge, paste } from "./selection";
import { openSettings } from "./settings";
import { STARTER } from "./starter";
import { Strip } from "./strip";
import { boxOf } from "./tile-space";
import { chooseTool, pressWithTool, toolButtons, toolKeys } from "./tools";

/** The view goes so many tiles past the map's right edge, to draw on, and above its top, to clear the ruler. */
const MARGIN = { right: 40, top: 2 } as const;

export const editor: GameEditor<Level> = {
  starter: STARTER,
  hints: [
    "Drag to draw ground. Go on past the right edge, and the level grows.",
    "Choose a thing in the palette, and press to place it. Its handles stretch it.",
    "Move about with the wheel, two fingers, or the small map of the level.",
  ],
  open: openWorkbench,
};

function openWorkbench(host: EditorHost<Level>): Workbench<Level> {
  const board = new Board(host);
  const strip = new Strip(board);
  const label = { name: "Level settings", key: "L", help: "its title, world, serpent, way out and boss" };
  const settings = iconButton(ICONS.settings, label, () => openSettings(board));
  settings.append(span("word", "Settings"));
  host.showLine(fileFor(host.files, "level").path, 0);
  host.say("Drag to draw ground, or choose a thing in the palette.");

  return {
    tools: toolButtons(board),
    panel: div("escape-palette", settings, ...palette(board)),
    overlay: inspector(board),
    footer: strip.node,
    step: { x: TILE_SIZE, y: TILE_SIZE },
    keys: keysOf(board),

    bounds(): Box {
      const { map } = board;
      return boxOf(map, {
        column: 0,
        row: 0,
        width: Math.min(map.width + MARGIN.right, MAX_WIDTH),
        height: map.height + MARGIN.top,
      });
    },
    home: (): Vector => host.level.start,
    refresh: (): void => refresh(board),
    backdrop: (painter: Painter, time: number): void => drawScenery(painter, host.level, host.view, time),
    paint(painter: Painter, time: number): void {
      paint(painter, board, time);
      strip.update();
    },
    press: (press: Press): Drag | undefined => pressWithTool(board, press),
    cancel: (): boolean => cancel(board),
    showLine: (path: string, line: number): void => showLine(board, path, line),
    levelToTry: (cursor: Vector): Level => ({ ...host.level, start: safeSpot(host.level, cursor) }),
  };
}

function keysOf(board: Board): Record<string, () => void> {
  const { view } = board.host;
  const remove = (): void => deleteSelected(board);
  return {
    ...toolKeys(board),
    l: (): void => openSettings(board),
    "shift+arrowleft": (): void => nudge(board, -1, 0),
    "shift+arrowright": (): void => nudge(board, 1, 0),
    "shift+arrowup": (): void => nudge(board, 0, 1),
    "shift+arrowdown": (): void => nudge(board, 0, -1),
    delete: remove,
    backspace: remove,
    "ctrl+c": (): void => void copy(board),
    "ctrl+x": (): void => void (copy(board) && remove()),
    "ctrl+v": (): void =>
      void paste(board, { x: view.x + view.width / 2, y: view.y + view.height / 2, ...view.cursor }),
    "ctrl+a": (): void =>
      board.set({
        tool: "select",
        item: undefined,
        area: { column: 0, row: 0, width: board.map.width, height: board.map.height },
      }),
    home: (): void => view.centreOn(board.host.level.start),
    end: (): void => view.centreOn(board.host.level.exit),
  };
}

/** The world counts from the map's top, so the view moves with a change of height, to stay on the same tiles. */
function refresh(board: Board): void {
  const { view } = board.host;
  const before = board.map.height;
  board.refresh();
  const drop = (board.map.height - before) * TILE_SIZE;
  if (drop !== 0) view.centreOn({ x: view.x + view.width / 2, y: view.y + view.height / 2 + drop });
}

function paint(painter: Painter, board: Board, time: number): void {
  const { zoom, cursor } = board.host.view;
  const marks = new Marks(painter, zoom);

  drawLevel(painter, board.run, board.map, time);
  drawGrid(marks, board);
  drawRanges(marks, board);
  drawFindings(marks, board);
  drawCursor(marks, board);
  drawSelection(marks, board);
  if (board.showsGrid) drawRulers(marks, board, cursor && board.tileAt(cursor));
}

function cancel(board: Board): boolean {
  if (board.item || board.area) board.select(undefined);
  else if (board.arcTile) board.arcTile = undefined;
  else if (board.tool === "paste") chooseTool(board, "select");
  else return false;
  return true;
}

function showLine(board: Board, path: string, line: number): void {
  const { view, files } = board.host;
  const source = splitLines(files.find((file) => file.path === path)?.text ?? "")[line - 1] ?? "";
  const isLevelFile = path === fileFor(files, "level").path;
  const area = areaOfLine(board, { path, line, source });
  board.set({
    item: board.plan.items.find((item) => isLevelFile && item.line?.number === line),
    area: undefined,
  });
  if (area?.width !== 1) return;

  const box = boxOf(board.map, area);
  if (!contains(view, box.x, box.y)) view.centreOn(box);
}
