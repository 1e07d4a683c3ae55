import type { FileError, TextFile } from "#engine/formats/errors";
import { fileStem, type LevelDrawing, type LevelFiles, type LevelFormat } from "#engine/formats/level-format";
import { type Line, type NumberRule, quote } from "#engine/formats/line";
import { addRow, type MarkGrid, marksOf } from "#engine/formats/mark-grid";
import {
  type Conflict,
  readSettingsFile,
  type Settings,
  settingsResemblance,
} from "#engine/formats/settings-file";
import type { Seat } from "#engine/model/actions";
import { BOTTOM, TOP } from "../model/field";
import type { DuelLevel } from "../model/state";

const LONGEST_NAME = 30;
const LONGEST_HINT = 70;
/** There must be some fire, or two careful players would never finish. */
const SHOTS: NumberRule = { min: 0.1, max: 20 };

/** A cell holds the seat that its enemy faces. */
export const GRID: MarkGrid<Seat> = {
  marks: { v: BOTTOM, "^": TOP },
  mostRows: 8,
  mostColumns: 15,
  advice: "no cell: write v (faces down), ^ (faces up) or . (empty)",
};
/** In empty columns. The widest grid marches just far enough to cover a gap one column narrower. */
const SAFE_LANE = 3;

const DEFAULTS: Omit<DuelLevel, "name"> = { hint: "", lives: 3, swaps: 4, fire: [0.4, 6], rows: [] };

export const SETTINGS: Settings<DuelLevel> = {
  name: (line: Line): Partial<DuelLevel> => ({ name: line.text("the name", LONGEST_NAME) }),
  hint: (line: Line): Partial<DuelLevel> => ({ hint: line.text("the hint", LONGEST_HINT) }),
  lives: (line: Line): Partial<DuelLevel> => ({
    lives: line.number("lives", { min: 1, max: 5, whole: true }),
  }),
  swaps: (line: Line): Partial<DuelLevel> => ({ swaps: line.number("swaps a second", { min: 0, max: 20 }) }),
  "enemy-fire": (line: Line): Partial<DuelLevel> => ({
    fire: [line.number("the first rate of fire", SHOTS), line.number("the peak rate of fire", SHOTS)],
  }),
  row: (line: Line, { rows }: DuelLevel): Partial<DuelLevel> => ({ rows: addRow(GRID, rows, line) }),
};

export const duelFormat: LevelFormat<DuelLevel> = {
  isFolder: false,
  resemblance: (file: TextFile): number =>
    // Other games have rows too, but none of theirs holds a "^".
    settingsResemblance(file, SETTINGS, { name: "", ...DEFAULTS }) * (file.text.includes("^") ? 1 : 0.5),
  read,
  titleOf: ({ name }: DuelLevel): string => name,
  draw,
};

function read([file]: LevelFiles, warnings?: FileError[]): DuelLevel {
  const name = fileStem(file.path).slice(0, LONGEST_NAME);
  const defaults = { name, ...DEFAULTS };
  return readSettingsFile(
    file,
    { defaults, settings: SETTINGS, repeated: "row", conflictsIn, warningsIn },
    warnings,
  );
}

function conflictsIn({ rows }: DuelLevel): Conflict[] {
  const [first] = rows;
  if (!first) return [["row", 'there is no grid: add lines such as "row vvvv" and "row ^^^^"']];

  const [missing] = Object.entries(GRID.marks).find(([, faces]) => !rows.flat().includes(faces)) ?? [];
  if (missing) return [["row", `each side needs an ally, but the grid has no ${quote(missing)}`]];

  const columns = first.map((_, column) => (rows.every((row) => row[column] === null) ? "." : "x"));
  const lane = columns.join("").indexOf(".".repeat(SAFE_LANE));
  if (lane < 0) return [];

  const span = `${lane + 1} to ${lane + SAFE_LANE}`;
  return [["row", `columns ${span} are all empty, so a ship could hide there: put an enemy in one`]];
}

function warningsIn({ rows }: DuelLevel): Conflict[] {
  const [down, up] = [BOTTOM, TOP].map((seat) => rows.flat().filter((faces) => faces === seat).length);
  return down === up ? [] : [["row", `the match is uneven: ${down} enemies face down and ${up} up`]];
}

function draw(level: DuelLevel): LevelDrawing {
  const { name, lives, swaps, fire } = level;
  const rows = level.rows.map((row) => marksOf(GRID, row).join(""));
  const figures = `lives ${lives}, swaps ${swaps} a second, enemy fire ${fire.join(" to ")} a second`;
  return { text: [`${name}: ${figures}`, ...rows].join("\n"), json: { ...level, rows } };
}
