import type { StartRequest } from "#games/start-request";
import type { Services } from "../services";

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be read. */
export function openLevelLink(_fragment: string, _services: Services): StartRequest | null {
  return null;
}
