import type { StartRequest } from "#games/start-request";
import { openChallengeLink } from "../challenge/open-challenge";
import { openLevelLink } from "../levels/open-level-link";
import type { Services } from "../services";

/** What a link holds after its "#", or null if that is nothing of ours. Throws a `BadLink` if it cannot be read. */
export function openSharedLink(fragment: string, services: Services): StartRequest | null {
  return openChallengeLink(fragment, services) ?? openLevelLink(fragment, services);
}
