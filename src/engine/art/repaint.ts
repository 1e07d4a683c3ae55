import { type Sheet, sheet } from "./sheet";

/** A sheet with each palette letter of `from` turned into the one at its place in `to`. */
export function repainted(source: Sheet, from: string, to: string): Sheet {
  return sheet(source.width, source.height, source.frames, (bitmap, frame) => {
    source.paint(bitmap, frame);
    bitmap.fill((x, y) => to[from.indexOf(bitmap.get(x, y))]);
  });
}
