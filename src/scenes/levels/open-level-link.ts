import { readLevelLink } from "#games/level-link";
import type { StartRequest } from "#games/start-request";
import type { Services } from "../services";
import { announce } from "./level-facts";
import { keepPack, playRequest } from "./own-levels";

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be read. */
export function openLevelLink(fragment: string, services: Services): StartRequest | null {
  const pack = readLevelLink(fragment);
  if (!pack) return null;

  const first = keepPack(services, pack, true);
  announce(first);
  return playRequest(services, first);
}
