/// <reference types="vite/types/importMeta.d.ts" />
import type { Sheet, Sheets } from "#engine/art/sheet";

const files: Record<string, Sheets> = import.meta.glob<Sheets>("/assets/sprites/landmarks/*.ts", {
  import: "sheets",
  eager: true,
});

/** Every sheet that is painted in `assets/sprites/landmarks/` can be placed in a level by its name. */
export const LANDMARK_SHEETS: ReadonlyMap<string, Sheet> = new Map(
  Object.values(files).flatMap(Object.entries),
);
