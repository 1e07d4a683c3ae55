import { levelsOf } from "#content/levels";
import { BadLink } from "#engine/formats/bad-link";
import { readEditLink, readLink } from "#games/link";
import type { StartRequest } from "#games/start-request";
import { openChallengeLink } from "../challenge/open-challenge";
import type { EditRequest } from "../editor/edit-request";
import { openLevelLink } from "../levels/open-level-link";
import type { Services } from "../services";

/** Both are null if the link holds nothing of ours. */
export interface PageLink {
  readonly play: StartRequest | null;
  readonly edit: EditRequest | null;
}

/** What the page's address asks for, after its "#" or else in its query. Throws a `BadLink` if it cannot be read. */
export function readPageLink(services: Services): PageLink {
  const { hash, search } = location;
  const query = new URLSearchParams(search);
  const shared = hash ? (openChallengeLink(hash, services) ?? openLevelLink(hash, services)) : null;
  const play = shared ?? readLink(query);

  if (play && levelsOf(play.game).size === 0)
    throw new BadLink("The link's game has no level that can be read.");
  return { play, edit: play ? null : readEditLink(query) };
}
