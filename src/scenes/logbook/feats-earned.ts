import type { Match } from "#games/match";
import type { Services } from "../services";

export function featsEarned(_match: Match, _services: Services): HTMLElement | null {
  return null;
}
