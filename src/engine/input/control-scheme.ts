import type { Seat } from "../model/actions";
import { KEY_FIRE } from "../model/controller";
import type { World } from "../model/world";
import type { Box } from "../physics/vector";

/** The buttons of the standard gamepad layout, in the order that browsers number them. */
export const PAD_BUTTONS = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Back",
  "Start",
  "L3",
  "R3",
  "Up",
  "Down",
  "Left",
  "Right",
] as const;

export type PadButton = (typeof PAD_BUTTONS)[number];

/** One thing that a player can press, with its default bindings. Start, Esc and P are kept for pausing. */
export interface Control {
  /** The `control` of its actions. With the seat, it names the binding in storage, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** Default 0. Where one person plays, every seat's bindings work seat 0. */
  readonly seat?: Seat;
  /** It exists only while so many people play, so its keys are free for another number's controls. */
  readonly people?: 1 | 2;
  /** Values of `KeyboardEvent.code`, or "Mouse0" and "Mouse2" for the left and right buttons. */
  readonly keys: readonly string[];
  readonly pad: readonly PadButton[];
  /** Left off the card that shows the controls at the start. */
  readonly minor?: boolean;
  /** It works for as long as it is down, as directions and fire do, and not once for each press. */
  readonly isHeld?: boolean;
  /** It gives up its key to any other control, and takes none in exchange. */
  readonly isCheat?: boolean;
  /** Sends no press, but steps this row of Options to its next choice. */
  readonly cyclesOption?: string;
}

/** The words of a card or a button on the stage. */
export interface ListedChoice {
  /** Where it lies there. */
  readonly box: Box;
  readonly title: string;
  /** A line with no text is left out. */
  readonly lines: readonly (readonly [
    tone: "plain" | "hint" | "gain" | "trouble",
    text: string | undefined,
  ])[];
}

export interface TouchScheme {
  /** A finger points and holds "fire". With two people, each has their half of the screen. */
  readonly drag?: boolean;
  /** Those halves are the right, for seat 0, and the left, and each spans the stage. Else the lower and the upper. */
  readonly isSideBySide?: boolean;
  /** "move" lies under the left thumb, "aim" under the right. */
  readonly sticks?: readonly ("move" | "aim")[];
  /** The ids of the controls that get a button, the most used first. At most three. */
  readonly buttons?: readonly string[];
  /** At times, a drag anywhere takes the place of the "move" stick. */
  readonly dragging?: {
    /** What that does and when, for prompts. */
    readonly label: string;
    /** How far a full tilt takes the player in a tick, or 0 while the stick steers. */
    speed(state: World): number;
  };
  /** While a game waits on cards, an upright screen lists these. */
  choices?(state: World): readonly ListedChoice[];
  /** These two are the player's settings: the hands change sides, and 1 is the usual size. */
  readonly isLeftHanded?: boolean;
  readonly size?: number;
}

/**
 * Pads always send their sticks as "move" and "aim". The auto-fire assist holds "fire", if there is one.
 */
export interface ControlScheme {
  readonly controls: readonly Control[];
  /** What moving the mouse does, such as "Aim". Without it, the mouse sends no `point` action. */
  readonly mouse?: string;
  /** What the sticks do, for prompts. */
  readonly sticks: { readonly move: string; readonly aim?: string };
  readonly touch: TouchScheme;
  /** The seats' names, in a game for two. */
  readonly seatNames?: readonly [string, string];
}

/** The scheme as it is while so many people play. */
export function schemeFor(scheme: ControlScheme, people: number): ControlScheme {
  return { ...scheme, controls: scheme.controls.filter((control) => (control.people ?? people) === people) };
}

/** The controls that a key or mouse button works. */
export function controlsOn(scheme: ControlScheme, code: string): Control[] {
  return scheme.controls.filter(({ keys }) => keys.includes(code));
}

/** The controls of one seat. Pausing belongs to both. */
export function controlsOf(scheme: ControlScheme, seat: Seat): Control[] {
  return scheme.controls.filter((control) => control.id === PAUSE.id || (control.seat ?? 0) === seat);
}

/** Every game has it. Esc pauses too, and cannot be rebound. */
export const PAUSE: Control = { id: "pause", label: "Pause", keys: ["KeyP"], pad: ["Start"] };

/** The key that turns the sound off and on, wherever it has no other job. */
export const MUTE_KEY = "KeyM";

const ALWAYS_HELD: readonly string[] = ["left", "right", "up", "down", "fire", KEY_FIRE];

export function isHeldControl({ id, isHeld }: Control): boolean {
  return isHeld ?? ALWAYS_HELD.includes(id);
}

/** The name of a pad's button among keys and mouse buttons. */
export function padBinding(button: PadButton): string {
  return `Pad${button}`;
}

/** The keys and buttons that a player presses in the thick of a game. */
export function playBindings({ controls }: ControlScheme): string[] {
  return controls
    .filter(({ id, minor }) => !minor && id !== PAUSE.id)
    .flatMap(({ keys, pad }) => [...keys, ...pad.map(padBinding)]);
}
