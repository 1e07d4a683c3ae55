import type { Sheet, Sheets } from "#engine/art/sheet";
import { readSprites } from "#engine/art/sprite-text";
import { AssetCache } from "#engine/formats/asset-cache";
import { type FileError, fileError } from "#engine/formats/errors";
import { type SpriteFiles, spriteFiles } from "./sprite-files";

export interface Sprites {
  /** By their full names: the folder, a slash, and the name in the file. */
  readonly sheets: ReadonlyMap<string, Sheet>;
  readonly errors: readonly FileError[];
}

const cache: AssetCache<Sheets> = new AssetCache(
  (path) => path,
  ([file]) => readSprites(file),
);

let loaded: { readonly files: SpriteFiles; readonly sprites: Sprites } | undefined;

/** Every sprite as its file stands now, or stood when it was last good. */
export function loadSprites(): Sprites {
  const files = spriteFiles.value;
  if (loaded?.files !== files) loaded = { files, sprites: gather(files) };
  return loaded.sprites;
}

function gather({ drawn, painted }: SpriteFiles): Sprites {
  cache.update(drawn);

  const sheets = new Map<string, Sheet>();
  const errors = [...cache.errors];
  for (const [path, named] of [...cache.items, ...Object.entries(painted)]) {
    for (const [name, sheet] of Object.entries(named)) {
      const fullName = `${path.split("/").at(-2)}/${name}`;
      if (sheets.has(fullName))
        errors.push(fileError({ path }, `another file also has a sprite "${fullName}"`));
      sheets.set(fullName, sheet);
    }
  }
  return { sheets, errors };
}
