import { TRIAL } from "#engine/model/time-trial";
import { readLevelLink } from "#games/level-link";
import type { StartRequest } from "#games/start-request";
import type { Services } from "../services";
import { announce } from "./level-facts";
import { keepPack, playRequest } from "./own-levels";
import { asTrial, hasTrials } from "./own-trial";

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be read. */
export function openLevelLink(fragment: string, services: Services): StartRequest | null {
  const pack = readLevelLink(fragment);
  if (!pack) return null;

  const first = keepPack(services, pack, true);
  announce(first);
  const request = playRequest(services, first);
  const wantsTrial = new URLSearchParams(globalThis.location?.search).get("variant") === TRIAL;
  return wantsTrial && hasTrials(request.game) ? asTrial(request, first) : request;
}
