import type { Colour } from "../art/palette";
import { type Box, clamp, distance, lerp, type Vector } from "../physics/vector";
import type { Painter } from "../render/painter";
import type { FormSection, NumberField } from "./form-fields";
import type { Drag, EditorHost, Press, Workbench } from "./game-editor";
import type { Dab, Place } from "./grid-edits";
import { type GridRules, GridSheet } from "./grid-sheet";
import { type Brush, GridTools, type LineTool, TOOLS } from "./grid-tools";
import { SettingsForm } from "./settings-form";
import { SettingsText } from "./settings-text";

const FIRST: Place = { column: 0, row: 0 };
/** In pixels: a quick drag is followed in steps this short, so that it skips no cell. */
const STROKE_STEP = 6;

/** A game whose level is a grid and a few settings. */
export interface GridGame<Level, Cell> extends GridRules<Level, Cell> {
  readonly bounds: Box;
  readonly form: readonly FormSection<Level>[];
  /** As for `SettingsForm`. */
  readonly keywords: readonly string[];
  /** As for `SettingsText`. */
  readonly dependent?: NumberField<Level>;
  brushOf(cell: Cell): Brush<Cell>;
  /** What draws the level as it stands when play begins. */
  pictureOf(level: Level): (painter: Painter, time: number) => void;
}

/** The editor of such a game: it turns presses into changes of the grid, and shows what a press would do. */
export class GridBench<Level, Cell> implements Workbench<Level> {
  readonly tools: readonly HTMLElement[];
  readonly panel: HTMLElement;
  readonly step: Vector;
  readonly keys: Readonly<Record<string, () => void>>;
  private readonly file: SettingsText<Level>;
  private readonly form: SettingsForm<Level>;
  private readonly hand: GridTools<Cell>;
  private sheet!: GridSheet<Level, Cell>;
  private picture!: (painter: Painter, time: number) => void;
  /** A rectangle's first corner, while it waits for a second press. */
  private anchor: Vector | undefined;
  /** The row that the text pane's caret is on. */
  private markedRow = -1;

  constructor(
    private readonly host: EditorHost<Level>,
    private readonly game: GridGame<Level, Cell>,
  ) {
    this.file = new SettingsText(host, game.format, game.dependent);
    this.form = new SettingsForm(host, this.file, game.form, game.keywords);
    this.hand = new GridTools(host, game.cells.map(game.brushOf), game.opposite !== undefined);
    this.form.node.prepend(this.hand.palette);

    this.tools = this.hand.bar;
    this.panel = this.form.node;
    this.step = game.cellSize;
    const erase = (): void => {
      if (host.view.cursor) this.stroke(host.view.cursor, null);
    };
    this.keys = { ...this.hand.keys, delete: erase, backspace: erase };
    host.say("Choose from the palette, then press or drag on the grid.");
  }

  bounds(): Box {
    return this.game.bounds;
  }

  refresh(): void {
    const { host, game, file } = this;
    // The picture is of the last good level, and so the sheet stays that level's.
    if (host.errors.length === 0 || !this.sheet)
      this.sheet = new GridSheet(game, host.level, file.text, (text) => file.isReadable(text));
    this.picture = game.pictureOf(host.level);
    this.anchor = undefined;
    this.hand.showSize(this.sheet.last.column + 1, this.sheet.last.row + 1);
    this.form.refresh();
  }

  press(at: Press): Drag | undefined {
    const { hand, sheet, anchor } = this;
    const { tool } = hand;
    const place = sheet.placeAt(at);
    this.anchor = undefined;
    this.markedRow = -1;
    if ("line" in tool && !at.isSecondary) {
      this.changeLine(tool, place);
      return {};
    }
    if (!sheet.isInReach(place)) return undefined;

    const cell = at.isSecondary || tool === TOOLS.erase ? null : hand.brush.cell;
    if (tool === TOOLS.rectangle) return this.rectangle(anchor ?? at, at, cell);
    if (at.isSecondary || tool !== TOOLS.pick) return this.stroke(at, cell);

    hand.pick(sheet.cellAt(place) ?? null);
    this.host.sound("editor.nudge");
    return {};
  }

  cancel(): boolean {
    const wasWaiting = this.anchor !== undefined;
    this.anchor = undefined;
    return wasWaiting;
  }

  showLine(_path: string, number: number): void {
    this.markedRow = this.sheet.grid.findIndex(({ line }) => line?.number === number);
  }

  paint(painter: Painter, time: number): void {
    const { sheet, markedRow } = this;
    this.picture(painter, time);

    for (const place of sheet.placesBetween(...sheet.reach)) {
      const { x, y, width, height } = sheet.boxOf(place);
      const cell = sheet.cellAt(place);
      if (cell === undefined) painter.rect(x + 2, y + 2, width - 3, height - 3, "steelLight", 0.07);
      else painter.border(x, y, width + 1, height + 1, "steelLight", 0.2);
    }
    outline(painter, sheet.boxOf(FIRST, sheet.last), "steel");
    if (markedRow >= 0 && markedRow <= sheet.last.row)
      outline(painter, this.lineBox("row", { column: 0, row: markedRow }), "cyan");
    if (this.host.view.cursor) this.drawPreview(painter, sheet.placeAt(this.host.view.cursor));
  }

  private drawPreview(painter: Painter, place: Place): void {
    const { sheet, hand, anchor } = this;
    const { tool } = hand;
    if ("line" in tool) {
      outline(painter, this.lineBox(tool.line, place), tool.adds ? "green" : "pink", 0.25);
      return;
    }
    if (!sheet.isInReach(place)) {
      outline(painter, sheet.boxOf(place), "steelDark");
      return;
    }

    const from = anchor && tool === TOOLS.rectangle ? sheet.placeAt(anchor) : place;
    const cell = hand.isPainting ? hand.brush.cell : null;
    const dabs =
      tool === TOOLS.pick ? [] : sheet.dabsOf(sheet.placesBetween(from, place), cell, hand.mirrors);
    for (const dab of dabs) {
      const { x, y, width, height } = sheet.boxOf(dab);
      if (dab.cell === null) painter.rect(x, y, width, height, "pink", 0.25);
      else if (dab.cell !== sheet.cellAt(dab))
        painter.sprite(this.game.brushOf(dab.cell).sheet, x + width / 2, y + height / 2, { alpha: 0.55 });
    }
    outline(painter, sheet.boxOf(from, place), "amber");
  }

  private lineBox(line: LineTool["line"], place: Place): Box {
    const { sheet } = this;
    const at = this.nearestInGrid(place)[line];
    return sheet.boxOf({ ...FIRST, [line]: at }, { ...sheet.last, [line]: at });
  }

  private nearestInGrid({ column, row }: Place): Place {
    const { last } = this.sheet;
    return { column: clamp(column, 0, last.column), row: clamp(row, 0, last.row) };
  }

  private changeLine(tool: LineTool, place: Place): void {
    const { sheet } = this;
    if (this.file.commit(sheet.write(tool.apply(sheet.grid, this.nearestInGrid(place)))))
      this.host.sound(tool.adds ? "editor.place" : "editor.erase");
  }

  /** A drag works on the sheet as it was at the press, so its places keep their numbers while the grid grows. */
  private stroke(start: Vector, cell: Cell | null): Drag {
    const { sheet } = this;
    const visited = new Set<string>();
    let dabs: Dab<Cell>[] = [];
    let last = start;

    const move = (to: Vector): void => {
      const steps = Math.ceil(distance(last, to) / STROKE_STEP) + 1;
      for (let step = 1; step <= steps; step++) {
        const place = sheet.placeAt({
          x: lerp(last.x, to.x, step / steps),
          y: lerp(last.y, to.y, step / steps),
        });
        if (visited.has(keyOf(place))) continue;

        visited.add(keyOf(place));
        const more = [...dabs, ...sheet.dabsOf([place], cell, this.hand.mirrors)];
        if (this.commit(sheet.paint(more), cell, visited)) dabs = more;
      }
      last = to;
    };
    move(start);
    return { move };
  }

  /** A press that stays in its cell is only the first corner, for keys and pads cannot drag. */
  private rectangle(anchor: Vector, at: Vector, cell: Cell | null): Drag {
    const { sheet } = this;
    const from = sheet.placeAt(anchor);
    let shown = anchor === at ? keyOf(from) : "";
    let isDrawn = false;

    const drag: Drag = {
      move: (point: Vector): void => {
        const to = sheet.placeAt(point);
        if (keyOf(to) === shown) return;

        shown = keyOf(to);
        isDrawn = true;
        this.host.say("");
        this.commit(
          sheet.paint(sheet.dabsOf(sheet.placesBetween(from, to), cell, this.hand.mirrors)),
          cell,
          drag,
        );
      },
      end: (): void => {
        if (isDrawn) return;
        this.anchor = anchor;
        this.host.sound("editor.nudge");
        this.host.say("Now press the opposite corner.");
      },
    };
    drag.move?.(at);
    return drag;
  }

  private commit(text: string, cell: Cell | null, gesture: unknown): boolean {
    const before = this.file.text;
    const isDone = this.file.commit(text, gesture);
    if (this.file.text !== before) this.host.sound(cell === null ? "editor.erase" : "editor.paint");
    return isDone;
  }
}

function keyOf({ column, row }: Place): string {
  return `${column} ${row}`;
}

function outline(painter: Painter, { x, y, width, height }: Box, colour: Colour, fill = 0): void {
  painter.rect(x, y, width, height, colour, fill);
  painter.border(x, y, width + 1, height + 1, colour);
}
