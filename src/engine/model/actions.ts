import type { OptionValue } from "./setup";

/** Seat 0 is the only player, or the bottom one of two. */
export type Seat = 0 | 1;

/** Sticks reach the model in whole steps, so that the same tilt is the same number in every browser. */
export const STICK_STEPS = 32;

/** Everything that a person, an autopilot or a replay can do to a game. */
export type UserAction =
  | { readonly type: "press" | "release"; readonly seat: Seat; readonly control: string }
  /** The mouse or a finger, in whole stage pixels. */
  | { readonly type: "point"; readonly seat: Seat; readonly x: number; readonly y: number }
  /** A stick, each axis a whole number within ±`STICK_STEPS`. */
  | { readonly type: "move" | "aim"; readonly seat: Seat; readonly x: number; readonly y: number }
  | { readonly type: "option"; readonly id: string; readonly value: OptionValue }
  /** Plays on after a win, where the mode offers that. */
  | { readonly type: "go-on" }
  | DebugAction;

type DebugAction =
  | { readonly type: "aid"; readonly aid: keyof Aids; readonly on: boolean }
  /** Puts the player at a point of the world. */
  | { readonly type: "place"; readonly x: number; readonly y: number };

/** A level designer's switches. */
export interface Aids {
  invulnerable: boolean;
  chaserStopped: boolean;
}
