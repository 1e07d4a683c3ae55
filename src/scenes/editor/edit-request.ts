import type { TextFile } from "#engine/formats/errors";
import type { Game } from "#games/game";
import type { Match } from "#games/match";

/** What the editor is asked to open. With only a game, the last level worked on, or else a starter. */
export interface EditRequest {
  readonly game: Game;
  /** One of the game's own levels, by name. */
  readonly level?: string;
  /** One of "My levels", by id. */
  readonly ownLevel?: string;
  /** Files to start a new level from. */
  readonly files?: readonly TextFile[];
  /** The level that this match is on. */
  readonly playing?: Match;
}
