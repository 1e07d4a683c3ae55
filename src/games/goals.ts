// How far a player has come in a game, and what that has opened.

import { levelsOf } from "#content/levels";
import type { Profile } from "#storage/profile";
import { OPEN_EVERYTHING } from "#storage/settings";
import { isEarned } from "./feats";
import { type Game, startingPoints } from "./game";
import { type Goal, logbookOf } from "./logbook";
import { Figures } from "./logbook-figures";
import type { Progress } from "./presentation";

export function goalsOf(game: Game, profile: Profile): Goal[] {
  const { goals, feats } = logbookOf(game);
  const figures = new Figures(game.id, profile);
  const earned = feats.filter((feat) => isEarned(feat, figures));
  return [...goals(figures), { label: "Feats", done: earned.length, total: feats.length }];
}

/** In whole percent, to which each goal gives an equal part. It is 100 only when nothing is left. */
export function completionOf(goals: readonly Goal[]): number {
  const sum = goals.reduce((before, { done, total }) => before + (total > 0 ? done / total : 1), 0);
  return Math.floor((100 * sum) / goals.length);
}

/** Where the menu offers to start: what was reached, or with the assist, everywhere. */
export function openPlacesOf(game: Game, profile: Profile): Progress {
  const assisted = profile.get(OPEN_EVERYTHING) ? startingPoints(game, levelsOf(game)) : [];
  return new Map([...assisted.map((id) => [id, null] as const), ...profile.progressOf(game.id)]);
}
