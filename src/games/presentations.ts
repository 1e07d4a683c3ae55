import type { Game } from "./game";
import { type GamePresentation, tableNameOf } from "./presentation";

const PRESENTATIONS: Readonly<Record<string, GamePresentation>> = import.meta.glob<GamePresentation>(
  "./*/presentation.ts",
  {
    import: "presentation",
    eager: true,
  },
);

/** Found by the game's folder, so that the registry itself needs no browser. */
export function presentationOf({ id }: Game): GamePresentation {
  const presentation = PRESENTATIONS[`./${id}/presentation.ts`];
  if (!presentation) throw new Error(`src/games/${id}/presentation.ts is missing`);
  return presentation;
}

/** The name of a stored score's table, or its id if the game no longer has it. */
export function rankNameOf(game: Game, rank: string): string {
  const preset = presentationOf(game).presets.find(({ id }) => id === rank);
  return preset ? tableNameOf(preset) : rank;
}

/** All that a game may draw from, with what it needs soonest first. */
export function spriteFoldersOf(game: Game): string[] {
  return [game.id, "common", "scenery", "system", ...(presentationOf(game).spriteFolders ?? [])];
}
