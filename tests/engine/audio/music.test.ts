import { describe, expect, test } from "vitest";
import { readTrack } from "#engine/audio/formats/music-text";
import { readSounds } from "#engine/audio/formats/sound-text";
import type { Note, Section } from "#engine/audio/formats/track";
import { renderTrack } from "#engine/audio/synth/render-track";
import { peakOf, SAMPLE_RATE } from "#engine/audio/synth/signal";
import { assetFiles } from "./assets";
import { loudness } from "./loudness";

const kit = assetFiles("sounds")
  .filter(({ path }) => path.endsWith("/drums.txt"))
  .flatMap(readSounds);
const HEAD = "tempo 120 steps 4\npart p sine C3\nsection a\n";
const read = (text: string) => readTrack({ path: "tune.txt", text }, kit);
const section = (lines: string) => read(`${HEAD}${lines}\nloop a`).order[0];
const pitches = (lines: string) => section(lines).notes.map(({ pitch }) => pitch);

/** A semitone above a tone of its chord, without being one: the note that sounds wrong when it is held. */
function clashes({ pitch, start, length }: Note, { harmony }: Section) {
  const sour = harmony.slice(start, start + length).filter(({ tones, bass }) => {
    return ![...tones, bass].includes(pitch % 12) && tones.includes((pitch - 1) % 12);
  });
  return sour.length > 2;
}

describe.each(assetFiles("music"))("$path", (file) => {
  const isSting = /\/(win|lose)\.txt$/.test(file.path);

  test("no note is held against its chord", () => {
    const { order } = readTrack(file, kit);
    expect(order.flatMap((part) => part.notes.filter((note) => clashes(note, part)))).toEqual([]);
  });

  test(isSting ? "is a short sting that dies away" : "loops after 30 s or more, with no gap", () => {
    const track = readTrack(file, kit);
    const [left, right] = renderTrack(track);
    const { integrated, loudest } = loudness(left, right);
    const ending = peakOf(left.subarray(-SAMPLE_RATE / 20));

    expect(track.loops).toBe(!isSting);
    expect(left.length / SAMPLE_RATE >= 30).toBe(!isSting);
    expect(new Set(track.order).size >= 2).toBe(!isSting);
    expect(ending < 0.001).toBe(isSting);
    expect(Math.abs(integrated + 22), `it plays at ${integrated} LUFS`).toBeLessThan(1);
    expect(loudest).toBeLessThan(-18);
    expect(left.reduce((sum, sample) => sum + sample) / left.length).toBeCloseTo(0, 2);
    expect(Math.max(peakOf(left), peakOf(right))).toBeLessThan(0.6);
  });
});

test("a note keeps the length of the one before, and a dash holds it longer", () => {
  expect(section("chords C C\np C4:2 . | D4:1 - -:2").notes).toMatchObject([
    { pitch: 60, start: 0, length: 2 },
    { pitch: 62, start: 4, length: 4 },
  ]);
});

test("a short phrase repeats and follows the chords", () => {
  expect(pitches("chords C Am+G/B\np 1:1 5")).toEqual([48, 55, 48, 55, 57, 64, 59, 62]);
});

test("chords stay within one octave, so that their common tones hold", () => {
  expect(pitches("chords C F\np *:4")).toEqual([48, 52, 55, 48, 53, 57]);
  expect(pitches("chords F\np v1 v2 v3 v4")).toEqual([48, 53, 57, 60]);
});

test("a fill takes the place of one bar of a beat", () => {
  const { hits } = section("chords C C C\nkick x. bar 2 .x");
  expect(hits.map(({ start }) => start)).toEqual([0, 2, 5, 8, 10]);
});

test("a section like another plays the same parts over its own chords", () => {
  const [second] = read(`${HEAD}chords C\np 1:4\nkick x\nsection b like a\nchords D\nkick .\nloop b`).order;
  expect(second).toMatchObject({ notes: [{ pitch: 50 }], hits: [] });
});

test("the last note of a loop rings on over its beginning", () => {
  const [left] = renderTrack(read(`${HEAD}chords C\np .:3 A4:1\nloop a`));
  expect(left.length).toBe(SAMPLE_RATE / 2);
  expect(peakOf(left.subarray(0, 100))).toBeGreaterThan(0.01);
});

test.each([
  ["chords C\np C4:3 |\nloop a", ":5: a bar line comes 3 steps into bar 1"],
  ["chords C\np H4\nloop a", ':5: "H4" is not a note'],
  ["chords C\np C4:0\nloop a", ':5: "C4:0" needs a length'],
  ["chords Cmaj\nloop a", ':4: unknown chord "Cmaj": did you mean "maj7"?'],
  ["chords C\nkik x\nloop a", ':5: unknown keyword "kik": did you mean "kick"?'],
  ["chords C\nkick x-\nloop a", ':5: "x-" may hold only'],
  ["chords C\np C4:5\nloop a", ":3: a part of this section outlasts its chords"],
  ["chords C\nkick x bar 2 x\nloop a", ":3: a drum of this section names a bar after"],
  ["loop a", ":3: this section has no chords"],
  ["chords C\nloop b", ':5: no section above is named "b"'],
  ["chords C", ':1: the track must end with "loop" or "once"'],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => read(HEAD + text)).toThrow(`tune.txt${message}`);
});
