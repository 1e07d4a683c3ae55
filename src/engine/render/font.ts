export const FONT = "common/font";
export const GLYPH_ADVANCE = 6;
export const LINE_HEIGHT = 10;

/** The font's frames, in order. */
const GLYPHS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'\"-+=/%()[]×←→↑↓<>*#_&·\\`";
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "’": "'",
  "“": '"',
  "”": '"',
};

const FRAME_OF: ReadonlyMap<string, number> = new Map(
  [...GLYPHS].flatMap((glyph, frame) => [
    [glyph, frame],
    [glyph.toLowerCase(), frame],
  ]),
);

/** Most words stay on the screen from one frame to the next. */
const spelled: Map<string, readonly number[]> = new Map();
const MOST_SPELLED = 500;

/** A frame for each character. Accents are dropped, and what the font lacks becomes a question mark. */
export function glyphsOf(text: string): readonly number[] {
  const known = spelled.get(text);
  if (known) return known;

  const frames = [...text].map((character) => FRAME_OF.get(character) ?? nearestGlyph(character));
  if (spelled.size === MOST_SPELLED) spelled.clear();
  spelled.set(text, frames);
  return frames;
}

function nearestGlyph(character: string): number {
  const plain = LOOK_ALIKES[character] ?? character.normalize("NFKD").charAt(0);
  return FRAME_OF.get(plain) ?? GLYPHS.indexOf("?");
}

/** Breaks text at spaces into lines of at most `columns` characters. */
export function wrapText(text: string, columns: number): string[] {
  return (text.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{1,${columns}}`, "g")) ?? []).map(
    (line) => line.trim(),
  );
}
