import type { Sheets } from "#engine/art/sheet";
import type { TextFile } from "#engine/formats/errors";
import { type Live, live, textFiles } from "./live";

export interface SpriteFiles {
  readonly drawn: readonly TextFile[];
  /** The `sheets` of each source file, by its path. */
  readonly painted: Readonly<Record<string, Sheets>>;
}

export const spriteFiles: Live<SpriteFiles> = live(import.meta.hot, "sprites", {
  drawn: textFiles(
    import.meta.glob("/assets/sprites/*/*.txt", { query: "?raw", import: "default", eager: true }),
  ),
  painted: import.meta.glob<Sheets>("/assets/sprites/*/*.ts", { import: "sheets", eager: true }),
});

if (import.meta.hot) import.meta.hot.accept();
