import { type Line, quote, suggest } from "../../formats/line";
import { noteNumber } from "./pitch";

/** Pitch classes run from 0 (C) to 11 (B). */
export interface Chord {
  /** The root, the third, the fifth and any seventh. */
  readonly tones: readonly number[];
  /** The root, unless the chord is written over another note, like `D/F#`. */
  readonly bass: number;
}

/** The notes that a word of a phrase stands for, over a chord and from a part's lowest note upward. */
export type Figure = (chord: Chord, floor: number) => number[];

const CHORD: RegExp = /^([a-g][#b]?)(\w*)(?:\/([a-g][#b]?))?$/;
const OCTAVE = 12;

const QUALITIES: ReadonlyMap<string, readonly number[]> = new Map([
  ["", [0, 4, 7]],
  ["m", [0, 3, 7]],
  ["7", [0, 4, 7, 10]],
  ["m7", [0, 3, 7, 10]],
  ["maj7", [0, 4, 7, 11]],
  ["sus4", [0, 5, 7]],
  ["dim7", [0, 3, 6, 9]],
]);

/** Each degree's place among the chord's tones, and its octave. */
const DEGREES: ReadonlyMap<string, readonly [tone: number, octave: number]> = new Map([
  ["1", [0, 0]],
  ["3", [1, 0]],
  ["5", [2, 0]],
  ["8", [0, 1]],
]);

export function readChord(line: Line, word: string): Chord {
  const [, root, quality = "", bass = root] =
    CHORD.exec(word.toLowerCase()) ?? line.fail(`${quote(word)} is not a chord`);
  const intervals =
    QUALITIES.get(quality) ??
    line.fail(`unknown chord ${quote(word)}: ${suggest(quality, [...QUALITIES.keys()].slice(1))}`);

  const pitchClass = (name: string | undefined, interval: number): number =>
    ((noteNumber(`${name}0`) ?? 0) + interval) % OCTAVE;
  return { tones: intervals.map((interval) => pitchClass(root, interval)), bass: pitchClass(bass, 0) };
}

export function readFigure(line: Line, word: string): Figure {
  if (word === ".") return () => [];
  if (word === "*") return voicing;

  const note = noteNumber(word);
  if (note !== null) return () => [note];

  const degree = DEGREES.get(word);
  if (degree) return (chord: Chord, floor: number) => [overBass(chord, floor, ...degree)];

  const rung = Number(/^v([1-9])$/i.exec(word)?.[1] ?? line.fail(`${quote(word)} is not a note`)) - 1;
  return (chord: Chord, floor: number) => [climb(voicing(chord, floor), rung)];
}

function overBass({ tones, bass }: Chord, floor: number, tone: number, octave: number): number {
  const lowest = above(floor, bass);
  return (tone === 0 ? lowest : above(lowest, tones[tone] ?? bass)) + OCTAVE * octave;
}

/** Counts up through some notes, and on through the same notes an octave higher. */
function climb(notes: readonly number[], rung: number): number {
  return (notes[rung % notes.length] ?? 0) + OCTAVE * Math.floor(rung / notes.length);
}

/** Keeping every chord within the same octave holds common tones and moves the others by small steps. */
function voicing({ tones }: Chord, floor: number): number[] {
  return tones.map((tone) => above(floor, tone)).sort((a, b) => a - b);
}

/** The lowest note of a pitch class that is not under `floor`. */
function above(floor: number, pitchClass: number): number {
  return pitchClass + OCTAVE * Math.ceil((floor - pitchClass) / OCTAVE);
}
