import type { TextFile } from "#engine/formats/errors";
import { levelFolder } from "#engine/formats/level-cache";
import { levelImports } from "./asset-texts";
import type { Live } from "./live";
import { liveTexts } from "./live-texts";

export const levelFiles: Live<readonly TextFile[]> = liveTexts("assets/levels/");

/** The games whose levels have yet to come. */
const awaited: Set<string> = new Set(Object.keys(levelImports));

/** For `loadGame` alone. It returns what puts the levels among `levelFiles`. */
export async function fetchLevelFiles(id: string): Promise<() => void> {
  const imported = await levelImports[id]?.();
  return (): void => {
    if (imported && awaited.delete(id)) levelFiles.set([...levelFiles.value, ...imported.default]);
  };
}

export function levelFilesOf(id: string): TextFile[] {
  if (awaited.has(id)) throw new Error(`The levels of "${id}" have not loaded: read none as a module loads`);
  return levelFiles.value.filter(({ path }) => path.startsWith(levelFolder(id)));
}
