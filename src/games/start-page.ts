import type { Painter } from "#engine/render/painter";
import type { Prompt } from "#ui/key-caps";
import type { Figures } from "./logbook-figures";
import type { DifficultyPreset, Progress, Start } from "./presentation";

/** A page of one game's own in the menu. Whoever leaves a game that began there comes back to it. */
export type StartPage = (host: StartPageHost) => {
  readonly node: HTMLElement;
  /** For the footer, besides those for moving, selecting and going back. */
  readonly prompts?: readonly Prompt[];
};

/** `time` is in seconds, and stands still under reduced motion. */
export type TimedPaint = (painter: Painter, time: number) => void;

/** What the menu lends to such a page. */
export interface StartPageHost {
  readonly preset: DifficultyPreset;
  /** With the profile that they come from. */
  readonly figures: Figures;
  readonly progress: Progress;
  /** The level that the game just left was in, if the player comes from one. */
  readonly lastLevel: string | undefined;
  /** Aborts when the menu closes. */
  readonly signal: AbortSignal;

  /** A canvas that is painted every frame. */
  picture(width: number, height: number, paint: TimedPaint): HTMLCanvasElement;
  play(start: Pick<Start, "level" | "seed" | "options">): void;
  back(): void;
}
