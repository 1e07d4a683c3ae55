import type { LevelFormat } from "../formats/level-format";
import { type MarkGrid, marksOf } from "../formats/mark-grid";
import type { Box, Vector } from "../physics/vector";
import {
  type Cells,
  type Dab,
  type Grid,
  gridOf,
  type Margin,
  type Place,
  padded,
  painted,
  widthOf,
  writeGrid,
} from "./grid-edits";

/** How a game's grid is read, written and placed. */
export interface GridRules<Level, Cell> {
  readonly format: LevelFormat<Level>;
  readonly markGrid: MarkGrid<Cell>;
  readonly cells: readonly [Cell, ...Cell[]];
  readonly cellSize: Vector;
  /** Only for a game of two seats: a cell as the rival sees it. Such a grid is centred between the seats. */
  opposite?(cell: Cell): Cell;
  rowsOf(level: Level): readonly Cells<Cell>[];
  /** The middle of the top-left cell, in the world's pixels. */
  cornerOf(level: Level): Vector;
}

export interface Mirrors {
  sideways: boolean;
  /** On to the rival's half. */
  across: boolean;
}

/** A grid as it stands at one moment: where its cells lie, and the text that each change to it would give. */
export class GridSheet<Level, Cell> {
  readonly grid: Grid<Cell>;
  /** The first and the last place that can be painted, growth included. */
  readonly reach: readonly [Place, Place];
  private readonly corner: Vector;

  constructor(
    private readonly rules: GridRules<Level, Cell>,
    level: Level,
    private readonly text: string,
    isReadable: (text: string) => boolean,
  ) {
    this.grid = gridOf(text, rules.rowsOf(level));
    this.corner = rules.cornerOf(level);

    // The format is asked how far it can grow, for that may depend on other settings.
    const most = (marginOf: (cells: number) => Margin): number => {
      let cells = 0;
      while (isReadable(this.write(padded(this.grid, marginOf(cells + 1), rules.cells[0])))) cells++;
      return cells;
    };
    const sides = most((cells) => ({ sides: cells, above: 0, below: 0 }));
    const below = most((cells) => ({ sides: 0, above: rules.opposite ? cells : 0, below: cells }));
    this.reach = [
      { column: -sides, row: rules.opposite ? -below : 0 },
      { column: this.last.column + sides, row: this.last.row + below },
    ];
  }

  /** The bottom-right cell. */
  get last(): Place {
    return { column: widthOf(this.grid) - 1, row: this.grid.length - 1 };
  }

  placeAt({ x, y }: Vector): Place {
    const { corner } = this;
    const { cellSize } = this.rules;
    return { column: Math.round((x - corner.x) / cellSize.x), row: Math.round((y - corner.y) / cellSize.y) };
  }

  /** Of the cells from one corner to another. */
  boxOf(a: Place, b: Place = a): Box {
    const { x: width, y: height } = this.rules.cellSize;
    return {
      x: this.corner.x + (Math.min(a.column, b.column) - 0.5) * width,
      y: this.corner.y + (Math.min(a.row, b.row) - 0.5) * height,
      width: (Math.abs(a.column - b.column) + 1) * width,
      height: (Math.abs(a.row - b.row) + 1) * height,
    };
  }

  /** Undefined outside the grid. */
  cellAt({ column, row }: Place): Cell | null | undefined {
    return this.grid[row]?.cells[column];
  }

  isInReach({ column, row }: Place): boolean {
    const [first, last] = this.reach;
    return column >= first.column && column <= last.column && row >= first.row && row <= last.row;
  }

  /** The places within reach from one corner to another. */
  placesBetween(a: Place, b: Place): Place[] {
    const span = (from: number, to: number): number[] =>
      Array.from({ length: Math.abs(from - to) + 1 }, (_, index) => Math.min(from, to) + index);
    return span(a.row, b.row)
      .flatMap((row) => span(a.column, b.column).map((column) => ({ column, row })))
      .filter((place) => this.isInReach(place));
  }

  /** A cell for each place and its mirror images. The places themselves come last, and so win. */
  dabsOf(places: readonly Place[], cell: Cell | null, { sideways, across }: Mirrors): Dab<Cell>[] {
    const { last, rules } = this;
    const direct = places.filter((place) => this.isInReach(place)).map((place) => ({ ...place, cell }));
    const beside = sideways ? direct.map((dab) => ({ ...dab, column: last.column - dab.column })) : [];
    const own = [...beside, ...direct];
    if (!across || !rules.opposite) return own;

    const rivals = cell === null ? null : rules.opposite(cell);
    return [...own.map(({ column, row }) => ({ column, row: last.row - row, cell: rivals })), ...own];
  }

  paint(dabs: readonly Dab<Cell>[]): string {
    const changes = dabs.some((dab) => (this.cellAt(dab) ?? null) !== dab.cell);
    return changes ? this.write(painted(this.grid, dabs, this.rules.opposite !== undefined)) : this.text;
  }

  write(grid: Grid<Cell>): string {
    return writeGrid(this.text, this.grid, grid, (cells) => marksOf(this.rules.markGrid, cells));
  }
}
