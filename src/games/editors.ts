import type { GameEditor } from "#engine/editor/game-editor";
import type { Game } from "./game";

const EDITORS: Readonly<Record<string, GameEditor>> = import.meta.glob<GameEditor>("./*/editor/editor.ts", {
  import: "editor",
  eager: true,
});

/** Found by the game's folder. Only the editor's own code imports this, so that it all loads on demand. */
export function editorOf({ id }: Game): GameEditor | undefined {
  return EDITORS[`./${id}/editor/editor.ts`];
}
