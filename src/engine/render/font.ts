import { GLYPH_CELL } from "../art/system-sheets";

export const GLYPH_ADVANCE: number = GLYPH_CELL.width;
export const LINE_HEIGHT = 10;

/** The font's frames, in order. */
export const GLYPHS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'\"-+=/%()[]×←→↑↓<>*#_&·\\`";
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "’": "'",
  "“": '"',
  "”": '"',
  "‘": "'",
  "\u00a0": " ",
};

/** Characters that are about as wide as two glyphs, yet count as one in a string's length. */
const WIDE: RegExp = /([\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60])\u200b?/g;

/** One glyph for each character, in capitals. Null if the font lacks any, and the browser's must draw the text. */
export function toGlyphs(text: string): string | null {
  const glyphs = [...text].map((character) => LOOK_ALIKES[character] ?? character.toUpperCase());
  return glyphs.every((glyph) => glyph.length === 1 && GLYPHS.includes(glyph)) ? glyphs.join("") : null;
}

/** The room that a text is given, in glyphs. */
export function cellsOf(text: string): number {
  return padded(text).length;
}

/** Breaks text at spaces into lines of at most `columns` glyphs. A line's length is the room that it needs. */
export function wrapText(text: string, columns: number): string[] {
  const line = new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{1,${columns}}`, "gu");
  return (padded(text).match(line) ?? []).map((found) => found.trim());
}

/** Puts a character of no width after each wide one. */
function padded(text: string): string {
  return text.replace(WIDE, "$1\u200b");
}
