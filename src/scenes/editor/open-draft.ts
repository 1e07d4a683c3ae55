import { areSameFiles } from "#engine/editor/edit-history";
import type { GameEditor } from "#engine/editor/game-editor";
import type { LevelFiles } from "#engine/formats/level-format";
import { editorOf } from "#games/editors";
import type { Game } from "#games/game";
import type { Match } from "#games/match";
import { GAMES } from "#games/registry";
import { type LevelDocument, openLevel } from "../levels/level-document";
import { editRequest, ownLevelOf } from "../levels/own-levels";
import type { Services } from "../services";
import { Draft } from "./draft";
import type { EditRequest } from "./edit-request";

const DRAFTS_REMEMBERED = 8;
/** The latest first. A level that is opened again in this visit can still be undone. */
let recent: readonly Draft[] = [];

/** The level that is asked for: where it is stored, and its draft. It saves itself until the signal aborts. */
export function openDraft(
  asked: EditRequest,
  services: Services,
  signal: AbortSignal,
): { stored: LevelDocument; draft: Draft } {
  const wanted = asked.playing ? levelOf(asked.playing, services) : asked;
  const request = editorOf(wanted.game) ? wanted : { game: GAMES.find(editorOf) as Game };
  const { game } = request;
  const editor = editorOf(game) as GameEditor;
  const stored = openLevel(request, services, editor.starter, signal);
  const files = stored.files.length > 0 ? (stored.files as LevelFiles) : editor.starter;

  const draft =
    recent.find((known) => known.game === game && areSameFiles(known.files, files)) ??
    new Draft(game, editor, files);
  recent = [draft, ...recent.filter((known) => known !== draft)].slice(0, DRAFTS_REMEMBERED);
  return { stored, draft };
}

function levelOf({ request, model }: Match, services: Services): EditRequest {
  const { game } = request;
  const own = ownLevelOf(request);
  if (own) return editRequest(own, services);
  return { game, level: game.levelInPlay(model.state)[0] };
}
