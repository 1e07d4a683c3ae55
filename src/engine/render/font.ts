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
};

/** One glyph for each character: in capitals, with no accent, and a question mark for what the font lacks. */
export function toGlyphs(text: string): string {
  return text.replace(/./gsu, (character) => {
    const glyph = LOOK_ALIKES[character] ?? character.normalize("NFKD").toUpperCase().charAt(0);
    return GLYPHS.includes(glyph) ? glyph : "?";
  });
}

/** Breaks text at spaces into lines of at most `columns` characters. */
export function wrapText(text: string, columns: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{1,${columns}}`, "g")) ?? [];
  return lines.map((line) => line.trim());
}
