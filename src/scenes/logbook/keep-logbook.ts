import type { Match } from "#games/match";
import type { MatchFollower } from "../gameplay/match-follower";
import type { Services } from "../services";

export function keepLogbook(_match: Match, _services: Services, _signal: AbortSignal): MatchFollower {
  return (): void => {};
}
