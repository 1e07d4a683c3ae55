import type { Sheet, Sheets } from "../art/sheet";
import { readSprites } from "../art/sprite-text";
import { type Fault, fileFault } from "../levels/faults";
import { Shelf } from "../levels/shelf";
import { spriteFiles } from "./sprite-files";

export interface Sprites {
  /** By their full names: the folder, a slash, and the name in the file. */
  readonly sheets: ReadonlyMap<string, Sheet>;
  readonly faults: readonly Fault[];
}

const shelf: Shelf<Sheets> = new Shelf(
  (path) => path,
  ([file]) => readSprites(file),
);

/** Every sprite as its file stands now, or stood when it was last good. */
export function loadSprites(): Sprites {
  const { drawn, painted } = spriteFiles.value;
  shelf.update(drawn);

  const sheets = new Map<string, Sheet>();
  const faults = [...shelf.faults];
  for (const [path, named] of [...shelf.items, ...Object.entries(painted)]) {
    for (const [name, sheet] of Object.entries(named)) {
      const fullName = `${path.split("/").at(-2)}/${name}`;
      if (sheets.has(fullName))
        faults.push(fileFault({ path }, `another file also has a sprite "${fullName}"`));
      sheets.set(fullName, sheet);
    }
  }
  return { sheets, faults };
}
