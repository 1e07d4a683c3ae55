// Changes to a grid of `row` lines. Each row remembers its line, so that a comment stays with its row.

import { appendLines, editLines, type KeywordLine, keywordLines, withValues } from "../formats/line-edits";

const KEYWORD = "row";

/** Null is a gap. */
export type Cells<Cell> = readonly (Cell | null)[];

interface Row<Cell> {
  readonly cells: Cells<Cell>;
  /** None for a new row. */
  readonly line?: KeywordLine;
}

export type Grid<Cell> = readonly Row<Cell>[];

/** From the top-left cell. A place outside the grid makes it grow. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Dab<Cell> extends Place {
  readonly cell: Cell | null;
}

/** Cells to add: so many on both sides, since a grid is centred, and so many above and below. */
export interface Margin {
  readonly sides: number;
  readonly above: number;
  readonly below: number;
}

/** `rows` are what the format read from `text`. With none, the grid is one gap, to paint from. */
export function gridOf<Cell>(text: string, rows: readonly Cells<Cell>[]): Grid<Cell> {
  const lines = keywordLines(text).filter(({ keyword }) => keyword === KEYWORD);
  return rows.length > 0 ? rows.map((cells, row) => ({ cells, line: lines[row] })) : [{ cells: [null] }];
}

export function widthOf(grid: Grid<unknown>): number {
  return grid[0]?.cells.length ?? 0;
}

export function padded<Cell>(
  grid: Grid<Cell>,
  { sides, above, below }: Margin,
  cell: Cell | null,
): Grid<Cell> {
  const run = (length: number): Cells<Cell> => Array<Cell | null>(length).fill(cell);
  const newRows = (length: number): Grid<Cell> =>
    Array.from({ length }, () => ({ cells: run(widthOf(grid)) }));

  return [...newRows(above), ...grid, ...newRows(below)].map((row) => ({
    ...row,
    cells: [...run(sides), ...row.cells, ...run(sides)],
  }));
}

/** It grows to hold the dabs in a way that moves nothing: evenly sideways, and upright too if `isCentred`. */
export function painted<Cell>(grid: Grid<Cell>, dabs: readonly Dab<Cell>[], isCentred: boolean): Grid<Cell> {
  const solid = dabs.filter(({ cell }) => cell !== null);
  const sides = Math.max(0, ...solid.flatMap(({ column }) => [-column, column + 1 - widthOf(grid)]));
  const below = Math.max(0, ...solid.flatMap(({ row }) => [isCentred ? -row : 0, row + 1 - grid.length]));
  const above = isCentred ? below : 0;

  const rows = padded(grid, { sides, above, below }, null).map((row) => ({ ...row, cells: [...row.cells] }));
  for (const { column, row, cell } of dabs) {
    const cells = rows[row + above]?.cells;
    if (cells && column + sides in cells) cells[column + sides] = cell;
  }
  return rows;
}

export function withRowCopied<Cell>(grid: Grid<Cell>, { row }: Place): Grid<Cell> {
  return grid.flatMap((old, index) => (index === row ? [old, { cells: old.cells }] : old));
}

export function withoutRow<Cell>(grid: Grid<Cell>, { row }: Place): Grid<Cell> {
  return grid.toSpliced(row, 1);
}

export function withColumnCopied<Cell>(grid: Grid<Cell>, { column }: Place): Grid<Cell> {
  return grid.map((row) => ({ ...row, cells: row.cells.toSpliced(column, 0, row.cells[column] ?? null) }));
}

/** Without its last column, no row is left. */
export function withoutColumn<Cell>(grid: Grid<Cell>, { column }: Place): Grid<Cell> {
  return widthOf(grid) > 1 ? grid.map((row) => ({ ...row, cells: row.cells.toSpliced(column, 1) })) : [];
}

/** `text`, from which `before` was read, with `after` in its place. Rows are spaced out if they were so. */
export function writeGrid<Cell>(
  text: string,
  before: Grid<Cell>,
  after: Grid<Cell>,
  marksOf: (cells: Cells<Cell>) => readonly string[],
): string {
  const typed = (cells: Cells<Cell>, like?: KeywordLine): string =>
    marksOf(cells).join(like?.values.length === 1 ? "" : " ");
  const first = before[0]?.line;
  if (!first)
    return appendLines(
      text,
      after.map(({ cells }) => `${KEYWORD} ${typed(cells)}`),
    );

  const edits = new Map<number, string[]>(before.map(({ line = first }) => [line.number, []]));
  let last = first;
  for (const { cells, line } of after) {
    last = line ?? last;
    const old = line && before.find((row) => row.line?.number === line.number)?.cells;
    const isSame = old?.length === cells.length && old.every((cell, column) => cell === cells[column]);
    const source = line?.source ?? KEYWORD;
    edits.get(last.number)?.push(isSame ? source : withValues(source, typed(cells, last)));
  }
  return editLines(text, edits);
}
