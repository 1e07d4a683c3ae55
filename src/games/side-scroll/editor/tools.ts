import type { Drag, Press } from "#engine/editor/game-editor";
import { type Icon, type IconLabel, iconButton } from "#engine/editor/icons";
import type { Board, ToolName } from "./board";
import { ICONS } from "./icons";
import { paste, selectOrMove } from "./selection";
import { eraseStroke, fill, paintRectangle, paintStroke, shiftColumns } from "./terrain-tools";
import { dragHandle, pick, placeThing } from "./thing-tools";

interface Tool extends IconLabel {
  readonly icon: Icon;
  /** The right button is its own. With the other tools it erases. */
  readonly takesSecondary?: boolean;
  press(board: Board, press: Press): Drag | undefined;
}

// biome-ignore format: one tool to a line
const TOOLS: Readonly<Record<ToolName, Tool>> = {
  select: { name: "Select", key: "V", icon: ICONS.select, help: "drag a thing or its handles, or drag a box round an area", press: selectOrMove },
  paint: { name: "Paint", key: "B", icon: ICONS.paint, help: "draws what is chosen in the palette; the right button erases", press: paint },
  rectangle: { name: "Rectangle", key: "R", icon: ICONS.rectangle, help: "drag out a block; the right button cuts one away", takesSecondary: true, press: paintRectangle },
  fill: { name: "Fill", key: "F", icon: ICONS.fill, help: "fills a hollow up to the row that you press", takesSecondary: true, press: fill },
  erase: { name: "Erase", key: "E", icon: ICONS.erase, help: "rubs out ground and things", press: eraseStroke },
  pick: { name: "Pick", key: "I", icon: ICONS.pick, help: "takes what you press in hand, to paint more of it", press: pick },
  columns: { name: "Columns", key: "C", icon: ICONS.columns, help: "drag right to insert columns, and left to remove them", takesSecondary: true, press: shiftColumns },
  arc: { name: "Jump arc", key: "J", icon: ICONS.arc, help: "a jump (white), a double jump (cyan) and one at a sprint (amber); press to pin them", press: pinArcs },
  pan: { name: "Pan", key: "H", icon: ICONS.pan, help: "drags the view, as do the wheel, the middle button and two fingers", press: (): undefined => undefined },
  paste: { name: "Paste", icon: ICONS.paste, help: "press where the copy should go", press: paste },
};

/** Paste is offered once there is something to paste, with the selection's buttons. */
const IN_TOOL_BAR: readonly ToolName[] = (Object.keys(TOOLS) as ToolName[]).filter((name) => TOOLS[name].key);

export function pressWithTool(board: Board, press: Press): Drag | undefined {
  const tool = TOOLS[board.tool];
  if (press.isSecondary && !tool.takesSecondary) return eraseStroke(board, press);
  const hasHandles = board.tool === "select" || board.tool === "paint";
  return (hasHandles ? dragHandle(board, press) : undefined) ?? tool.press(board, press);
}

export function chooseTool(board: Board, tool: ToolName): void {
  const paintsTerrain = tool === "rectangle" || tool === "fill";
  board.set({
    tool,
    thing: paintsTerrain ? undefined : board.thing,
    item: tool === "select" ? board.item : undefined,
    area: undefined,
  });
  board.host.say(`${TOOLS[tool].name}: ${TOOLS[tool].help}`);
}

export function toolButtons(board: Board): HTMLElement[] {
  const buttons = IN_TOOL_BAR.map((name) => {
    const node = iconButton(TOOLS[name].icon, TOOLS[name], () => chooseTool(board, name));
    board.watch(() => node.setAttribute("aria-pressed", String(board.tool === name)));
    return node;
  });
  const grid = iconButton(
    ICONS.grid,
    { name: "Grid", key: "G", help: "shows or hides the grid and the rulers" },
    () => toggleGrid(board),
  );
  board.watch(() => grid.setAttribute("aria-pressed", String(board.showsGrid)));
  return [...buttons, grid];
}

export function toolKeys(board: Board): Record<string, () => void> {
  const keys = IN_TOOL_BAR.map((name) => [
    TOOLS[name].key?.toLowerCase(),
    (): void => {
      chooseTool(board, name);
      board.host.sound("common.move");
    },
  ]);
  return { ...Object.fromEntries(keys), g: (): void => toggleGrid(board) };
}

function toggleGrid(board: Board): void {
  board.set({ showsGrid: !board.showsGrid });
}

function paint(board: Board, press: Press): Drag {
  return board.thing ? placeThing(board, press) : paintStroke(board, press);
}

function pinArcs(board: Board, press: Press): Drag {
  const tile = board.tileAt(press);
  const isPinnedHere = board.arcTile?.column === tile.column && board.arcTile.row === tile.row;
  board.arcTile = isPinnedHere ? undefined : tile;
  board.host.sound("editor.nudge");
  return {};
}
