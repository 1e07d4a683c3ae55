import * as v from "valibot";
import type { Options } from "#engine/model/setup";
import type { GameCard } from "#games/card";
import { CARDS, findCard } from "#games/cards";
import type { Game } from "#games/game";
import { Figures } from "#games/logbook-figures";
import { partsOf } from "#games/parts";
import { optionSetting } from "#games/preferences";
import { type DifficultyPreset, playersOf } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import type { Profile } from "#storage/profile";
import { LAST_GAME, LAST_PRESET, type Setting, setting } from "#storage/settings";

/** It is 0 until the player chooses. Till then the stored preset decides, which may be one for two. */
export const LAST_PLAYERS: Setting<number> = setting("last-players", v.number(), 0);

export function lastCard(profile: Profile): GameCard {
  return findCard(profile.get(LAST_GAME)) ?? (CARDS[0] as GameCard);
}

export function lastGame(profile: Profile): Game {
  return partsOf(lastCard(profile).id).game;
}

export function variantSetting(game: Game): Setting<string> {
  return setting(`${game.id}/variant`, v.string(), "");
}

/** The presets of the variant that was last chosen. */
export function variantPresets(game: Game, profile: Profile): readonly DifficultyPreset[] {
  const { presets } = presentationOf(game);
  return alike(presets, ({ variant }) => variant, profile.get(variantSetting(game)));
}

/** Those of them for as many players as were last chosen. */
export function offeredPresets(game: Game, profile: Profile): readonly DifficultyPreset[] {
  const presets = variantPresets(game, profile);
  const stored = presets.find(({ id }) => id === profile.get(LAST_PRESET));
  return alike(presets, playersOf, profile.get(LAST_PLAYERS) || (stored && playersOf(stored)));
}

/** One choice of players and difficulty serves all the games. A game that lacks it offers its first. */
export function chosenPreset(game: Game, profile: Profile): DifficultyPreset {
  const presets = offeredPresets(game, profile);
  return (
    presets.find((preset) => stepOf(preset) === profile.get(LAST_PRESET)) ?? (presets[0] as DifficultyPreset)
  );
}

/** What `LAST_PRESET` holds for a preset: the same in every variant. */
export function stepOf({ label }: DifficultyPreset): string {
  return label.toLowerCase();
}

/** The values of the game's own rows. One that is no longer on offer is back at its first value. */
export function chosenRows(game: Game, profile: Profile): Options {
  const rows =
    presentationOf(game).choices?.(chosenPreset(game, profile), new Figures(game.id, profile)) ?? [];
  return Object.fromEntries(rows.map((row) => [row.id, profile.get(optionSetting(game, row))]));
}

/** The presets with the wanted trait, or if there are none, those with the first one's. */
function alike<Trait>(
  presets: readonly DifficultyPreset[],
  traitOf: (preset: DifficultyPreset) => Trait,
  wanted: Trait,
): DifficultyPreset[] {
  const model = presets.find((preset) => traitOf(preset) === wanted) ?? (presets[0] as DifficultyPreset);
  return presets.filter((preset) => traitOf(preset) === traitOf(model));
}
