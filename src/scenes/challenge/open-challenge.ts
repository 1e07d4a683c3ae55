import { levelsOf } from "#content/levels";
import { isTrial } from "#engine/model/time-trial";
import { readChallenge } from "#games/challenge-link";
import { presentationOf } from "#games/presentations";
import type { StartRequest } from "#games/start-request";
import type { Services } from "../services";

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be read. */
export function openChallengeLink(
  fragment: string,
  { profile }: Pick<Services, "profile">,
): StartRequest | null {
  const request = readChallenge(fragment);
  if (request?.level === undefined || isTrial(request.options)) return request;

  // As with any link, a start that the menu does not offer yet unlocks nothing.
  const { game, level, preset } = request;
  const progress = profile.progressOf(game.id);
  const starts = presentationOf(game).starts?.(progress, levelsOf(game), preset) ?? [];
  const isOffered = progress.has(level) || starts.some((start) => start.level === level);
  return isOffered
    ? request
    : { ...request, unstored: "The challenge starts at a level you have not reached" };
}
