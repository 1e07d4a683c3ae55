import type Phaser from "phaser";
import type { MatchView } from "#engine/render/match-view";
import type { Match } from "#games/match";
import type { Screen } from "../base-scene";
import type { Services } from "../services";
import type { Report } from "../transitions";

/** Time for the last explosion to be seen before the result. */
export const AFTERMATH_MS = 1400;

/** What the Gameplay scene is doing with its match: playing it, or showing its replay. */
export interface Activity {
  frame(ms: number): void;
  music(): string | null;
  /** What the browser's Back does. */
  stepBack(): void;
}

/** What the scene lends to its activity. */
export interface ActivityHost {
  readonly scene: Phaser.Scene;
  readonly services: Services;
  readonly match: Match;
  readonly view: MatchView;
  /** Aborts when the scene closes. */
  readonly signal: AbortSignal;
  isLeaving(): boolean;
  report(report: Report, sound?: string): void;
  mount(screen: Screen): HTMLElement;
  /** Opens the scene afresh with another match. */
  switchTo(match: Match): void;
  showResult(finished: Match): void;
}

export function hasLostPicture({ renderer }: Phaser.Scene): boolean {
  return "contextLost" in renderer && renderer.contextLost;
}
