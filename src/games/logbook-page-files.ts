// Apart from `logbook-pages.ts`, which the files that this gathers import.

import type { Game } from "./game";
import type { LogPage } from "./logbook-pages";

const BY_FILE: Readonly<Record<string, readonly LogPage[]>> = import.meta.glob<readonly LogPage[]>(
  "./*/view/logbook-pages.ts",
  { import: "pages", eager: true },
);

export function logPagesOf({ id }: Game): readonly LogPage[] {
  return BY_FILE[`./${id}/view/logbook-pages.ts`] ?? [];
}
