// Every level, sound and tune. For the page, `tools/content-plugin.ts` puts their text in this module's place,
// because a name such as "level #2" cannot be imported.

import type { TextFile } from "#engine/formats/errors";
import { textFiles } from "./live";

export const assetTexts: readonly TextFile[] = textFiles(
  import.meta.glob("/assets/{levels,sounds,music}/**/*.[tT][xX][tT]", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

/** A built page leaves the levels out of `assetTexts`, and fetches each game's by these. Elsewhere there are none. */
export const levelImports: Readonly<Record<string, () => Promise<{ default: readonly TextFile[] }>>> = {};
