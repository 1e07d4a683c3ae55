import type { MatchView } from "#engine/render/match-view";
import { challengeOf } from "#games/challenge";
import { keepGhosts, recorderOf, rivalsOf } from "#games/ghost-keeper";
import type { Match } from "#games/match";
import type { MatchFollower } from "../gameplay/match-follower";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { showMark } from "./mark-tag";

/** Shows a match's ghosts and its challenger's mark, and stores its best laps. A replay has none of these. */
export function race(match: Match, view: MatchView, services: Services, signal: AbortSignal): MatchFollower {
  if (match.original) return (): void => {};

  const { profile, audio } = services;
  const { ghosts } = match.presentation;
  const recorder = recorderOf(match);
  if (ghosts && recorder && match.people > 0)
    view.overlays.push(ghosts.view(rivalsOf(match, profile), recorder.laps));

  const challenge = challengeOf(match);
  const updateMark = challenge && showMark(challenge, match, audio, signal);
  const storeLaps = keepGhosts(match, profile);

  return (): void => {
    for (const saving of storeLaps()) void tryStorage("Your ghost was not saved", saving);
    updateMark?.();
  };
}
