import { type Line, quote } from "./line";

/** A dot is always an empty cell. */
type MarkRow<Cell> = readonly (Cell | null)[];

const GAP = ".";

/** A grid that is typed one row to a line, and one mark to a cell. */
export interface MarkGrid<Cell> {
  /** A mark may be typed in either letter case. */
  readonly marks: Readonly<Record<string, Cell>>;
  readonly mostRows: number;
  readonly mostColumns: number;
  /** Follows a wrong mark in its error: `"x" is ...`. */
  readonly advice: string;
}

/** The rows above, and this line's under them. Its marks may stand apart or together. */
export function addRow<Cell>(
  grid: MarkGrid<Cell>,
  above: readonly MarkRow<Cell>[],
  line: Line,
): MarkRow<Cell>[] {
  const known = Object.entries(grid.marks);
  const row = [...line.gridRow("the row").normalize("NFKC")].map((typed) => {
    if (typed === GAP) return null;
    const found = known.find(([mark]) => mark.toLowerCase() === typed.toLowerCase());
    return found ? found[1] : line.fail(`${quote(typed)} is ${grid.advice}`);
  });

  const width = above[0]?.length ?? row.length;
  if (above.length === grid.mostRows) line.fail(`a grid has at most ${grid.mostRows} rows`);
  if (row.length > grid.mostColumns)
    line.fail(`a row has at most ${grid.mostColumns} cells, not ${row.length}`);
  if (row.length !== width) {
    line.fail(`this row has ${row.length} cells, but the first has ${width}: fill each gap with a dot`);
  }
  return [...above, row];
}

/** A row's marks, as they would be typed. */
export function marksOf<Cell>({ marks }: MarkGrid<Cell>, row: MarkRow<Cell>): string[] {
  return row.map((cell) => Object.keys(marks).find((mark) => marks[mark] === cell) ?? GAP);
}
