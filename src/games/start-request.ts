import type { Levels } from "#engine/model/mode";
import type { Options } from "#engine/model/setup";
import type { Challenge } from "./challenge";
import type { Game } from "./game";
import type { DifficultyPreset } from "./presentation";
import type { Seed } from "./seed";
import type { StartPage } from "./start-page";

/** What the menu, a link or a dropped file asks to play. A retry plays the same request again. */
export interface StartRequest {
  readonly game: Game;
  readonly preset: DifficultyPreset;
  /** Without it, each game draws a fresh one. */
  readonly seed?: Seed;
  readonly level?: string;
  readonly options?: Options;
  /** In place of the game's own levels. */
  readonly levels?: Levels<unknown>;
  /** Of the one level in `levels`, if its trial's ghost is to be kept. */
  readonly levelHash?: string;
  /** Another go at a time trial, which needs no introduction. */
  readonly isAnotherGo?: boolean;
  /** It follows straight on from another game, so its controls are not shown again. */
  readonly knowsControls?: boolean;
  /** The mark that a friend has set in this very game. */
  readonly challenge?: Challenge;
  /** The page of the menu that it was started from, and leads back to. */
  readonly page?: StartPage;
  readonly autopilot?: boolean;
  readonly debug?: boolean;
  /** Why nothing of it is to be stored, neither score nor progress. */
  readonly unstored?: string;
}
