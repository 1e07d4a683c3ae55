import { type Line, quote } from "../../formats/line";
import { type Chord, type Figure, readChord, readFigure } from "./chord";
import type { Sound } from "./sound-text";
import type { Hit, Note, Part, Section } from "./track";

const TIMED_WORD: RegExp = /^([^:]+)(?::([1-9]\d?))?$/;
const GRID: RegExp = /^[xo.]+$/;
const STRENGTHS: Readonly<Record<string, number>> = { x: 1, o: 0.45 };

interface Phrase {
  readonly figures: { readonly figure: Figure; readonly start: number; length: number }[];
  steps: number;
}

interface Beat {
  readonly grid: string;
  /** Grids that take the place of single bars, by the bar's number from 1. */
  readonly fills: ReadonlyMap<number, string>;
}

/** A section as it is read: chords, and the phrases and beats that repeat until the chords run out. */
export class SectionDraft {
  private readonly harmony: Chord[] = [];
  private readonly phrases = new Map<Part, Phrase>();
  private readonly beats = new Map<Sound, Beat>();

  constructor(
    private readonly heading: Line,
    private readonly barSteps: number,
    /** Supplies whatever this one does not give. */
    private readonly model?: SectionDraft,
  ) {}

  readChords(line: Line): void {
    do {
      const chords = line
        .word("a chord")
        .split("+")
        .map((word) => readChord(line, word));
      if (this.barSteps % chords.length) line.fail(`a bar does not divide among ${chords.length} chords`);
      for (const chord of chords)
        this.harmony.push(...Array<Chord>(this.barSteps / chords.length).fill(chord));
    } while (line.hasMore);
  }

  readPhrase(line: Line, part: Part): void {
    const phrase = this.phrases.get(part) ?? { figures: [], steps: 0 };
    this.phrases.set(part, phrase);
    let length = 1;

    do {
      const word = line.word("a note");
      if (word === "|") {
        const excess = phrase.steps % this.barSteps;
        if (excess)
          line.fail(`a bar line comes ${excess} steps into bar ${Math.ceil(phrase.steps / this.barSteps)}`);
        continue;
      }

      const [, name = "", steps = length] =
        TIMED_WORD.exec(word) ?? line.fail(`${quote(word)} needs a length from 1 to 99`);
      length = Number(steps);
      if (name === "-") (phrase.figures.at(-1) ?? line.fail("there is no note to hold")).length += length;
      else phrase.figures.push({ figure: readFigure(line, name), start: phrase.steps, length });
      phrase.steps += length;
    } while (line.hasMore);
  }

  readBeat(line: Line, drum: Sound): void {
    if (this.beats.has(drum)) line.fail("this drum already has a line in this section");
    const grid = readGrid(line);
    const fills = new Map<number, string>();

    while (line.hasMore) {
      line.choice("keyword", ["bar"]);
      fills.set(line.number("the bar", { min: 1, whole: true }), readGrid(line));
    }
    this.beats.set(drum, { grid, fills });
  }

  finish(): Section {
    const lineage = this.lineage();
    const { harmony } =
      lineage.findLast((draft) => draft.harmony.length > 0) ??
      this.heading.fail("this section has no chords");
    const phrases = [...new Map(lineage.flatMap((draft) => [...draft.phrases]))];
    const beats = [...new Map(lineage.flatMap((draft) => [...draft.beats]))];

    if (phrases.some(([, { steps }]) => steps > harmony.length))
      this.heading.fail("a part of this section outlasts its chords");
    if (beats.some(([, { fills }]) => Math.max(...fills.keys()) * this.barSteps > harmony.length)) {
      this.heading.fail("a drum of this section names a bar after its last chord");
    }

    return {
      harmony,
      notes: phrases.flatMap(([part, phrase]) => notesOf(part, phrase, harmony)),
      hits: beats.flatMap(([drum, beat]) => this.hitsOf(drum, beat, harmony.length)),
    };
  }

  /** The oldest model first, so that the newer overrule it. */
  private lineage(): SectionDraft[] {
    return [...(this.model?.lineage() ?? []), this];
  }

  private hitsOf(drum: Sound, { grid, fills }: Beat, steps: number): Hit[] {
    const hits: Hit[] = [];
    for (let start = 0; start < steps; start++) {
      const fill = fills.get(Math.floor(start / this.barSteps) + 1);
      const strength = STRENGTHS[fill?.charAt(start % this.barSteps) ?? grid.charAt(start % grid.length)];
      if (strength) hits.push({ drum, start, strength });
    }
    return hits;
  }
}

function readGrid(line: Line): string {
  const grid = line.word("a row of beats").toLowerCase();
  return GRID.test(grid) ? grid : line.fail(`${quote(grid)} may hold only "x", "o" and "."`);
}

function notesOf(part: Part, { figures, steps }: Phrase, harmony: readonly Chord[]): Note[] {
  const notes: Note[] = [];
  for (let offset = 0; steps > 0 && offset < harmony.length; offset += steps) {
    for (const { figure, start, length } of figures) {
      const chord = harmony[offset + start];
      for (const pitch of chord ? figure(chord, part.floor) : [])
        notes.push({ part, pitch, start: offset + start, length });
    }
  }
  return notes;
}
