import type { GameEditor } from "#engine/editor/game-editor";
import type { LevelFiles } from "#engine/formats/level-format";
import { editorOf } from "#games/editors";
import type { Game } from "#games/game";
import { projectLevels } from "#games/project-levels";
import { GAMES } from "#games/registry";
import { Draft } from "./draft";
import type { EditRequest } from "./edit-request";

export function draftFor({ game: wanted, level, files, playing }: EditRequest): Draft {
  const game = editorOf(wanted) ? wanted : (GAMES.find(editorOf) as Game);
  const editor = editorOf(game) as GameEditor;
  const state = playing?.model.state;
  const name =
    level ?? (state && game === wanted ? (editor.levelPlayed?.(state) ?? state.setup.level) : undefined);
  const start = game === wanted ? (files ?? projectLevels(game).get(name ?? "")) : undefined;
  return new Draft(game, editor, (start as LevelFiles | undefined) ?? editor.starter);
}
