import type { Match } from "#games/match";
import type { Services } from "../services";

export function challengeVerdict(_match: Match, _services: Services): HTMLElement | null {
  return null;
}

export function challengeButton(_match: Match, _services: Services): HTMLElement | null {
  return null;
}
