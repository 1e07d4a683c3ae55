import { findCard } from "./cards";
import type { Game } from "./game";
import type { GameLogbook } from "./logbook";
import type { GamePresentation } from "./presentation";
import type { ScoreDetails } from "./score-details";

/** A game's code, which the page loads as one. Each game lists its own in `parts.ts`. */
export interface GameParts {
  readonly game: Game;
  readonly presentation: GamePresentation;
  readonly logbook: GameLogbook;
  readonly scoreDetails?: ScoreDetails;
}

const loaded: Map<string, GameParts> = new Map();
const waiting: Map<string, ((game: Game) => void)[]> = new Map();

/** For `loadGame` alone. */
export function addParts(parts: GameParts): void {
  const { game } = parts;
  loaded.set(game.id, parts);
  for (const work of waiting.get(game.id) ?? []) work(game);
  waiting.delete(game.id);
}

/** Does some work now or as soon as a game has loaded, without asking for it to load. */
export function whenLoaded(id: string, work: (game: Game) => void): void {
  const parts = loaded.get(id);
  if (parts) work(parts.game);
  else waiting.set(id, [...(waiting.get(id) ?? []), work]);
}

export function loadedGames(): Game[] {
  return [...loaded.values()].map(({ game }) => game);
}

export function hasLoaded(id: string): boolean {
  return loaded.has(id);
}

export function partsOf(id: string): GameParts {
  const parts = loaded.get(id);
  if (!parts) throw new Error(`The game "${id}" has not loaded: await loadGame or loadGames first`);
  return parts;
}

/**
 * `findGame` for the code that loads with the menu. It is undefined only if there is no such game, and throws
 * for one that has not loaded, so that a score can never be taken for that of a game which is gone.
 */
export function findLoadedGame(id: string): Game | undefined {
  return findCard(id) && partsOf(id).game;
}
