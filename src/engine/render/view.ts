import type { Seat } from "../model/actions";
import type { Layer } from "../model/sprites";
import type { World } from "../model/world";
import type { Vector } from "../physics/vector";
import type { Painter } from "./painter";

/** What a view needs to know beyond the model's state. */
export interface RenderContext {
  /** Game time in seconds, smooth between ticks. */
  readonly time: number;
  /** The fraction of the last tick's motion to take back: draw a mover at `x - vx * lag`. */
  readonly lag: number;
  /** The point of the world at the stage's top-left corner, in whole pixels. */
  readonly camera: Vector;
  /** False when the player has turned flashes off. */
  readonly flashes: boolean;
  /** False where the game is only a picture behind a screen, and should show no words. */
  readonly hud: boolean;
  /** The next score to beat in this game's table: the best once all are beaten, and 0 if there is none. */
  readonly best: number;
  /** Each seat's wins since the menu. */
  readonly tally: readonly [number, number];
  /** The names that two people have given. A seat with none has "". */
  readonly names: readonly [string, string];
  /** The name of a control's binding on the device in use, such as "Space". */
  bindingOf(control: string, seat?: Seat): string;
}

/**
 * What a game draws besides its sprites and bullets, by layer: backdrop, terrain, lasers, HUD. Each goes under
 * that layer's sprites. Behind the menu the HUD is left out.
 */
export type View<State extends World = World> = {
  readonly [Name in Layer]?: { draw(painter: Painter, state: State, context: RenderContext): void }["draw"];
};

/** A tall stage, about the same centre as the usual one: its middle at full width, and an end for each seat. */
export interface UprightView<State extends World = World> {
  /** How much of the usual stage's width it shows. An even number. */
  readonly width: number;
  /** In place of the view's `hud`, in the usual stage's coordinates. */
  hud(painter: Painter, state: State, context: RenderContext): void;
  /** In place of that while two play by touch, once for each seat. The stage is turned to face it, so it has the lower half. */
  half(painter: Painter, state: State, context: RenderContext, seat: Seat): void;
  /** The painter is as large as that seat's end. Under a player's thumb (`isTouched`), it faces that player. */
  end(painter: Painter, state: State, context: RenderContext, seat: Seat, isTouched: boolean): void;
}

/** The player's choices about the picture. */
export interface DisplaySettings {
  readonly shake: boolean;
  readonly flashes: boolean;
  readonly dimBackdrop: boolean;
  readonly highContrast: boolean;
}

/** What a HUD calls `best`. */
export function bestLabel(score: number, best: number): "Next" | "Beaten" {
  return score > best ? "Beaten" : "Next";
}
