import type { Game } from "#games/game";
import type { DifficultyPreset } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { findGame, GAMES } from "#games/registry";
import type { Profile } from "#storage/profile";
import { LAST_GAME, LAST_PRESET } from "#storage/settings";

export function lastGame(profile: Profile): Game {
  return findGame(profile.get(LAST_GAME)) ?? (GAMES[0] as Game);
}

/** One difficulty serves all the games. A game that lacks the chosen rank, such as Custom, offers its first. */
export function chosenPreset(game: Game, profile: Profile): DifficultyPreset {
  const { presets } = presentationOf(game);
  return presets.find(({ id }) => id === profile.get(LAST_PRESET)) ?? (presets[0] as DifficultyPreset);
}
