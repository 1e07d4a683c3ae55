import type { Seat } from "../../model/actions";
import type { DuelLevel } from "../../model/modes/duel/state";
import { type Fault, fileFault, type TextFile, throwIfAny } from "../faults";
import { fileName, type LevelFiles, type LevelFormat } from "../level-format";
import { type Line, type NumberRule, quote } from "../line";
import { keywordShare, readKeywords } from "../tokenizer";

const SETTINGS: readonly string[] = ["name", "hint", "lives", "swaps", "enemy-fire"];
const LONGEST_NAME = 30;
const LONGEST_HINT = 70;
/** Some fire there must be, or two careful players would never finish. */
const SHOTS: NumberRule = { min: 0.1, max: 20 };

/** An enemy that faces the bottom seat, one that faces the top, and an empty cell. */
const MARKS = "v^.";
const EMPTY = ".";
const MOST_ROWS = 8;
const MOST_COLUMNS = 15;
/** The widest grid marches just far enough to cover a gap one column narrower than this. */
const SAFE_LANE: string = EMPTY.repeat(3);

interface Row {
  readonly line: Line;
  readonly marks: string;
}

function read([file]: LevelFiles): DuelLevel {
  const faults: Fault[] = [];
  const rows: Row[] = [];
  let name = fileName(file.path)
    .replace(/\.txt$/i, "")
    .slice(0, LONGEST_NAME);
  let hint = "";
  let lives = 3;
  let swaps = 4;
  let fire: DuelLevel["fire"] = [0.4, 6];

  readKeywords(
    file,
    faults,
    {
      name: (line: Line): unknown => (name = line.text("the name", LONGEST_NAME)),
      hint: (line: Line): unknown => (hint = line.text("the hint", LONGEST_HINT)),
      lives: (line: Line): unknown => (lives = line.number("lives", { min: 1, max: 5, whole: true })),
      swaps: (line: Line): unknown => (swaps = line.number("swaps a second", { min: 0, max: 20 })),
      "enemy-fire": (line: Line): unknown =>
        (fire = [line.number("the first rate of fire", SHOTS), line.number("the peak rate of fire", SHOTS)]),
      row: (line: Line): unknown => rows.push(readRow(line, rows)),
    },
    SETTINGS,
  );

  throwIfAny(faults);
  throwIfAny(gridFaults(file, rows));
  return { name, hint, lives, swaps, fire, rows: rows.map(({ marks }) => [...marks].map(facingOf)) };
}

function readRow(line: Line, above: readonly Row[]): Row {
  const marks = line.gridRow("the row").normalize("NFKC").toLowerCase();

  const stranger = [...marks].find((mark) => !MARKS.includes(mark));
  if (stranger) line.fail(`${quote(stranger)} is no cell: write v (faces down), ^ (faces up) or . (empty)`);
  if (marks.length > MOST_COLUMNS) line.fail(`a row has at most ${MOST_COLUMNS} cells, not ${marks.length}`);
  if (above.length === MOST_ROWS) line.fail(`a grid has at most ${MOST_ROWS} rows`);

  const width = above[0]?.marks.length ?? marks.length;
  if (marks.length !== width) line.fail(`this row has ${marks.length} cells, but the first has ${width}`);
  return { line, marks };
}

function gridFaults(file: TextFile, rows: readonly Row[]): Fault[] {
  const [first] = rows;
  if (!first) return [fileFault(file, 'there is no grid: add lines such as "row vvvv" and "row ^^^^"')];

  const missing = ["v", "^"].find((mark) => rows.every(({ marks }) => !marks.includes(mark)));
  if (missing) return [first.line.fault(`each side needs an ally, but the grid has no ${quote(missing)}`)];

  const columns = [...first.marks].map((_, at) =>
    rows.some(({ marks }) => marks[at] !== EMPTY) ? "x" : EMPTY,
  );
  const lane = columns.join("").indexOf(SAFE_LANE);
  if (lane < 0) return [];

  const span = `${lane + 1} to ${lane + SAFE_LANE.length}`;
  return [first.line.fault(`columns ${span} are all empty, so a ship could hide there: put an enemy in one`)];
}

function facingOf(mark: string): Seat | null {
  return mark === EMPTY ? null : (MARKS.indexOf(mark) as Seat);
}

function draw(level: DuelLevel): ReturnType<LevelFormat["draw"]> {
  const { name, lives, swaps, fire } = level;
  const rows = level.rows.map((cells) =>
    cells.map((faces) => (faces === null ? EMPTY : MARKS[faces])).join(""),
  );
  const figures = `lives ${lives}, swaps ${swaps} a second, enemy fire ${fire.join(" to ")} a second`;

  return { text: [`${name}: ${figures}`, ...rows].join("\n"), json: { ...level, rows } };
}

export const duelFormat: LevelFormat<DuelLevel> = {
  isFolder: false,
  resemblance: (file: TextFile): number =>
    // Other games have rows too, but none of theirs holds a "^".
    keywordShare(file, [...SETTINGS, "row"]) * (file.text.includes("^") ? 1 : 0.5),
  read,
  draw,
};
