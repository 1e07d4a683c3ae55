const NOTE: RegExp = /^([a-g])([#b]?)(\d)$/i;
const LETTERS = "c d ef g a b";
const CONCERT_A = 69;

/** The MIDI number of a note such as `C4` (60), `F#2` or `Bb5`. Null if the word is not a note. */
export function noteNumber(word: string): number | null {
  const [, letter, accidental, octave] = NOTE.exec(word.toLowerCase()) ?? [];
  if (!letter) return null;
  return (
    12 * (Number(octave) + 1) +
    LETTERS.indexOf(letter) +
    Number(accidental === "#") -
    Number(accidental === "b")
  );
}

export function hertz(note: number): number {
  return 440 * 2 ** ((note - CONCERT_A) / 12);
}
