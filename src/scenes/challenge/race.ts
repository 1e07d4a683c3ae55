import type { MatchView } from "#engine/render/match-view";
import type { Match } from "#games/match";
import type { MatchFollower } from "../gameplay/match-follower";
import type { Services } from "../services";

export function race(
  _match: Match,
  _view: MatchView,
  _services: Services,
  _signal: AbortSignal,
): MatchFollower {
  return (): void => {};
}
