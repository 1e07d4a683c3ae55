import { type Colour, colourOf } from "./palette";
import { paintFrame, type Sheet } from "./sheet";

const MOST_COLOURS = 4;
const TOO_DARK: readonly Colour[] = ["black", "spaceDark", "space"];

const known: WeakMap<Sheet, readonly Colour[]> = new WeakMap();

/** A sheet's most used colours, leaving out those of outlines and shadows: what its debris is made of. */
export function mainColours(source: Sheet): readonly Colour[] {
  const colours = known.get(source) ?? rankColours(source).slice(0, MOST_COLOURS);
  known.set(source, colours);
  return colours.length > 0 ? colours : ["white"];
}

function rankColours(source: Sheet): Colour[] {
  const counts = new Map<Colour, number>();
  for (const code of paintFrame(source, 0).codes) {
    const colour = colourOf(String.fromCharCode(code));
    if (colour && !TOO_DARK.includes(colour)) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}
