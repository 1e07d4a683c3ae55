import { div, span } from "#ui/element";
import type { EditorHost } from "./game-editor";
import {
  type Grid,
  type Place,
  withColumnCopied,
  withoutColumn,
  withoutRow,
  withRowCopied,
} from "./grid-edits";
import type { Mirrors } from "./grid-sheet";
import { type Icon, type IconLabel, iconButton } from "./icons";
import { formSection } from "./settings-form";
import { canvasOf, spriteThumbnail } from "./thumbnail";
import { TOOL_ICONS } from "./tool-icons";

/** An entry of the palette. */
export interface Brush<Cell> {
  readonly cell: Cell;
  readonly sheet: string;
  readonly name: string;
  /** One line. */
  readonly help: string;
}

interface Tool extends IconLabel {
  readonly icon: Icon;
}

/** A tool that adds or removes a whole row or column. */
export interface LineTool extends Tool {
  readonly line: "row" | "column";
  readonly adds: boolean;
  apply<Cell>(grid: Grid<Cell>, at: Place): Grid<Cell>;
}

// biome-ignore format: one tool to a line
export const TOOLS: Readonly<Record<"brush" | "rectangle" | "erase" | "pick", Tool>> = {
  brush: { name: "Paint", key: "B", help: "press or drag. Paint beside the grid, and it grows.", icon: TOOL_ICONS.paint },
  rectangle: { name: "Rectangle", key: "R", help: "drag, or press one corner and then the other.", icon: TOOL_ICONS.rectangle },
  erase: { name: "Erase", key: "E", help: "the right mouse button erases with any tool.", icon: TOOL_ICONS.erase },
  pick: { name: "Pick", key: "I", help: "press a cell to paint with what is in it.", icon: TOOL_ICONS.pick },
};

// biome-ignore format: one tool to a line
const LINE_TOOLS: readonly LineTool[] = [
  { name: "Add row", help: "press a row to copy it.", line: "row", adds: true, apply: withRowCopied, icon: "###.###.### ###.###.### ###.###.### ........... ........... .....#..... .....#..... ...#####... .....#..... .....#....." },
  { name: "Remove row", help: "press the row.", line: "row", adds: false, apply: withoutRow, icon: "###.###.### ###.###.### ###.###.### ........... ........... ........... ........... ...#####... ........... ..........." },
  { name: "Add column", help: "press a column to copy it.", line: "column", adds: true, apply: withColumnCopied, icon: "###....... ###....... ###....... .......#.. ###....#.. ###..##### ###....#.. .......#.. ###....... ###....... ###......." },
  { name: "Remove column", help: "press the column.", line: "column", adds: false, apply: withoutColumn, icon: "###....... ###....... ###....... .......... ###....... ###..##### ###....... .......... ###....... ###....... ###......." },
];

// biome-ignore format: one tool to a line
const MIRRORS: Readonly<Record<keyof Mirrors, Tool>> = {
  sideways: { name: "Mirror sideways", key: "X", help: "what you paint on the left is painted on the right too.", icon: ".....#..... #....#....# ##.......## ###..#..#.# ####.#.#..# ###.....#.# ##...#...## #....#....# ..........." },
  across: { name: "Fair play", key: "F", help: "what you paint for one seat is painted for the other too.", icon: ".#######. ..#####.. ...###... ....#.... ......... ##.###.## ......... ....#.... ...#.#... ..#...#.. .#######." },
};

/** What is in the designer's hand, and the buttons and keys that choose it. */
export class GridTools<Cell> {
  tool: Tool | LineTool = TOOLS.brush;
  brush: Brush<Cell>;
  readonly mirrors: Mirrors;
  readonly bar: readonly HTMLElement[];
  readonly palette: HTMLElement;
  readonly keys: Record<string, () => void> = {};
  private readonly brushName = span("");
  private readonly size = span("small");
  private readonly isPressed = new Map<HTMLElement, () => boolean>();

  constructor(
    private readonly host: EditorHost,
    private readonly brushes: readonly Brush<Cell>[],
    hasTwoSeats: boolean,
  ) {
    this.brush = brushes[0] as Brush<Cell>;
    this.mirrors = { sideways: false, across: hasTwoSeats };

    const toolButton = (tool: Tool): HTMLElement =>
      this.button(
        tool.icon,
        tool,
        () => this.tool === tool,
        () => {
          this.tool = tool;
        },
      );
    const mirrorButton = (way: keyof Mirrors): HTMLElement =>
      this.button(
        MIRRORS[way].icon,
        MIRRORS[way],
        () => this.mirrors[way],
        () => {
          this.mirrors[way] = !this.mirrors[way];
        },
      );
    const brushButton = (brush: Brush<Cell>, index: number): HTMLElement =>
      this.button(
        canvasOf(host, spriteThumbnail(brush.sheet)),
        { ...brush, key: index < 9 ? String(index + 1) : undefined },
        () => this.brush === brush && this.isPainting,
        () => this.pick(brush.cell),
      );

    this.bar = [
      ...Object.values(TOOLS).map(toolButton),
      mirrorButton("sideways"),
      ...(hasTwoSeats ? [mirrorButton("across")] : []),
    ];
    this.palette = formSection(
      this.brushName,
      div("row", ...brushes.map(brushButton)),
      this.size,
      div("row", ...LINE_TOOLS.map(toolButton)),
    );
    this.show();
  }

  get isPainting(): boolean {
    return this.tool === TOOLS.brush || this.tool === TOOLS.rectangle;
  }

  /** Takes up the brush for a cell, or the eraser for a gap. */
  pick(cell: Cell | null): void {
    this.brush = this.brushes.find((brush) => brush.cell === cell) ?? this.brush;
    if (cell === null) this.tool = TOOLS.erase;
    else if (!this.isPainting) this.tool = TOOLS.brush;
    this.show();
  }

  showSize(columns: number, rows: number): void {
    this.size.textContent = `Columns: ${columns}. Rows: ${rows}.`;
  }

  private button(
    face: Icon | Node,
    label: IconLabel,
    isPressed: () => boolean,
    act: () => void,
  ): HTMLElement {
    const node = iconButton(face, label, () => {
      act();
      this.show();
      this.host.say(node.title);
    });
    this.isPressed.set(node, isPressed);
    if (label.key) this.keys[label.key.toLowerCase()] = (): void => node.click();
    return node;
  }

  private show(): void {
    this.brushName.textContent = this.brush.name;
    for (const [node, isPressed] of this.isPressed) node.ariaPressed = String(isPressed());
  }
}
