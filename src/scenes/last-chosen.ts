import * as v from "valibot";
import type { Game } from "#games/game";
import type { DifficultyPreset } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { findGame, GAMES } from "#games/registry";
import type { Profile } from "#storage/profile";
import { LAST_GAME, LAST_PRESET, type Setting, setting } from "#storage/settings";

/** It is 0 until the player chooses. Till then the stored preset decides, which may be one for two. */
export const LAST_PLAYERS: Setting<number> = setting("last-players", v.number(), 0);

export function lastGame(profile: Profile): Game {
  return findGame(profile.get(LAST_GAME)) ?? (GAMES[0] as Game);
}

export function playersOf({ options }: DifficultyPreset): number {
  return Number(options?.players ?? 1);
}

/** A game's presets for so many players. */
export function presetsFor(game: Game, players: number): DifficultyPreset[] {
  return presentationOf(game).presets.filter((preset) => playersOf(preset) === players);
}

/** One choice of players and difficulty serves all the games. A game that lacks it offers its first. */
export function chosenPreset(game: Game, profile: Profile): DifficultyPreset {
  const fitting = presetsFor(game, profile.get(LAST_PLAYERS));
  const presets = fitting.length > 0 ? fitting : presentationOf(game).presets;
  return presets.find(({ id }) => id === profile.get(LAST_PRESET)) ?? (presets[0] as DifficultyPreset);
}
