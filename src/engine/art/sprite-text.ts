import { type FileError, fileError, type TextFile, throwIfAny } from "../formats/errors";
import { type Line, quote } from "../formats/line";
import { readLines } from "../formats/tokenizer";
import { type Glow, glowing, HUES } from "./glow";
import { CLEAR, LETTER } from "./palette";
import { type Sheet, type Sheets, sheet } from "./sheet";

const NOT_A_COLOUR: RegExp = new RegExp(`[^${CLEAR}${Object.values(LETTER).join("")}]`, "u");
const LARGEST_SIDE = 256;
const GLOW_RADIUS = { min: 1, max: 200 } as const;

interface Drawing {
  readonly heading: Line;
  readonly outlined: boolean;
  /** Each frame's rows. */
  readonly frames: string[][];
  /** Letters to repaint, for a `recolour`. */
  readonly swaps: ReadonlyMap<string, string>;
  readonly glow?: Glow;
}

/** Reads the sprites of one text file. `docs/art.md` gives the format. */
export function readSprites(file: TextFile): Sheets {
  const errors: FileError[] = [];
  const drawings = new Map<string, Drawing>();
  let frames: string[][] | null = null;
  /** The frames that stand side by side in the rows being read. */
  let band: string[][] = [];

  readLines(file, errors, (line) => {
    const keyword = line.peek().toLowerCase();

    if (keyword === "sprite" || keyword === "recolour") {
      line.word("keyword");
      const name = line.word("the sprite's name").toLowerCase();
      if (drawings.has(name)) line.fail(`there is already a sprite named ${quote(name)}`);

      const drawing = keyword === "sprite" ? startDrawing(line) : recolour(line, drawings);
      drawings.set(name, drawing);
      frames = keyword === "sprite" ? drawing.frames : null;
      band = [];
    } else if (keyword === "more-frames") {
      line.word("keyword");
      band = [];
    } else {
      readRow(line, frames ?? line.fail('expected "sprite" and a name before the first row'), band);
    }
  });

  if (errors.length === 0) errors.push(...[...drawings.values()].flatMap(shapeErrors));
  // A half-written save is often empty, and must not take the last good sprites away.
  if (errors.length === 0 && drawings.size === 0) errors.push(fileError(file, "this file has no sprites"));
  throwIfAny(errors);
  return Object.fromEntries([...drawings].map(([name, drawing]) => [name, toSheet(drawing)]));
}

function startDrawing(line: Line): Drawing {
  let outlined = false;
  let glow: Glow | undefined;

  while (line.hasMore) {
    if (line.choice("option", ["outlined", "glow"]) === "outlined") outlined = true;
    else glow = { hue: line.choice("hue", HUES), radius: line.number("the glow's radius", GLOW_RADIUS) };
  }
  return { heading: line, outlined, glow, frames: [], swaps: new Map() };
}

function recolour(line: Line, drawings: ReadonlyMap<string, Drawing>): Drawing {
  const name = line.word("the sprite to copy").toLowerCase();
  const original = drawings.get(name) ?? line.fail(`no sprite above is named ${quote(name)}`);
  if (original.swaps.size > 0) line.fail(`${quote(name)} is itself a recolour: copy its original`);

  const from = readLetters(line, "the letters to replace");
  const to = readLetters(line, "the new letters");
  if (from.length !== to.length) line.fail(`${quote(from)} and ${quote(to)} must be equally long`);

  return { ...original, swaps: new Map([...from].map((letter, index) => [letter, to.charAt(index)])) };
}

function readLetters(line: Line, what: string): string {
  const letters = line.word(what).toLowerCase();
  const stranger = NOT_A_COLOUR.exec(letters)?.[0];
  if (stranger) line.fail(`${quote(stranger)} in ${quote(letters)} is not a letter of the palette`);
  return letters;
}

function readRow(line: Line, frames: string[][], band: string[][]): void {
  const rows: string[] = [];
  while (line.hasMore) rows.push(readLetters(line, "a row"));

  const width = (frames[0]?.[0] ?? rows[0])?.length;
  const odd = rows.find((row) => row.length !== width);
  if (odd) line.fail(`${quote(odd)} is ${odd.length} pixels wide, but this sprite is ${width}`);

  if (band.length === 0) {
    band.push(...rows.map((): string[] => []));
    frames.push(...band);
  }
  if (rows.length !== band.length)
    line.fail(`this row has ${rows.length} frames, but those above have ${band.length}`);
  for (const [index, row] of rows.entries()) band[index]?.push(row);
}

function shapeErrors({ heading, frames }: Drawing): FileError[] {
  const [first] = frames;
  if (!first) return [heading.error("this sprite has no rows")];
  if (frames.some((rows) => rows.length !== first.length))
    return [heading.error("its frames differ in height")];
  if (Math.max(first.length, first[0]?.length ?? 0) > LARGEST_SIDE) {
    return [heading.error(`a sprite may be at most ${LARGEST_SIDE} pixels a side`)];
  }
  return [];
}

function toSheet({ frames, outlined, swaps, glow }: Drawing): Sheet {
  const margin = outlined ? 1 : 0;
  const width = frames[0]?.[0]?.length ?? 0;
  const height = frames[0]?.length ?? 0;

  const drawn = sheet(width + 2 * margin, height + 2 * margin, frames.length, (bitmap, frame) => {
    bitmap.rect(margin, margin, width, height, (x, y) => {
      const letter = frames[frame]?.[y - margin]?.charAt(x - margin) ?? CLEAR;
      return swaps.get(letter) ?? letter;
    });
    if (outlined) bitmap.outline();
  });
  return glow ? glowing(drawn, glow.hue, glow.radius) : drawn;
}
