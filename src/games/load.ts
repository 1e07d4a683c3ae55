import { fetchLevelFiles } from "#content/level-files";
import type { GameCard } from "./card";
import { CARDS } from "./cards";
import type { Game } from "./game";
import { addParts, type GameParts } from "./parts";

const IMPORTS: Readonly<Record<string, () => Promise<GameParts>>> = import.meta.glob<GameParts>(
  "./*/parts.ts",
  { import: "parts" },
);

const loadings: Map<string, Promise<Game>> = new Map();

/** Fetches a game's code and levels, once. From then on `presentationOf` and its kin answer for it. */
export function loadGame({ id }: GameCard): Promise<Game> {
  const loading = loadings.get(id) ?? importGame(id);
  loadings.set(id, loading);
  return loading;
}

export function loadGames(): Promise<Game[]> {
  return Promise.all(CARDS.map(loadGame));
}

async function importGame(id: string): Promise<Game> {
  const [parts, addLevels] = await Promise.all([IMPORTS[`./${id}/parts.ts`]?.(), fetchLevelFiles(id)]);
  if (!parts) throw new Error(`src/games/${id}/parts.ts is missing`);

  // Not sooner, so that a module which reads levels as it loads fails every time, and not by chance.
  addLevels();
  addParts(parts);
  return parts.game;
}
