import type { Game } from "./game";
import { partsOf } from "./parts";
import { type GamePresentation, tableNameOf } from "./presentation";

export function presentationOf({ id }: Pick<Game, "id">): GamePresentation {
  return partsOf(id).presentation;
}

/** The name of a stored score's table, or its id if the game no longer has it. */
export function rankNameOf(game: Game, rank: string): string {
  const preset = presentationOf(game).presets.find(({ id }) => id === rank);
  return preset ? tableNameOf(preset) : rank;
}
