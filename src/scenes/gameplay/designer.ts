import type { MatchView } from "#engine/render/match-view";
import type { Match } from "#games/match";

/**
 * Under the dev server, a designer who switches to the text editor wants to see the level. The game then stands
 * still, with no Pause screen or banner on it.
 */
export class Designer {
  isAway = false;

  constructor(
    private readonly match: Match,
    private readonly view: MatchView,
  ) {}

  /** Is told whenever the window loses or regains the attention. */
  setAway(isAway: boolean, isDebugging: boolean): void {
    const { request, wasReloaded } = this.match;
    const isAtWork = wasReloaded || isDebugging || (request.level !== undefined && !!request.unstored);

    this.isAway = import.meta.env.DEV && isAway && isAtWork;
    if (this.isAway) this.view.clearEffects();
  }
}
