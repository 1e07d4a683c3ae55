import { layer } from "#ui/element";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { clamp, distance, type Vector } from "../physics/vector";
import type { ActionQueue } from "./action-queue";
import { type ControlScheme, controlsOn } from "./control-scheme";

/** In stage pixels. A mouse that is not in use must move this far to take over: less is a bump of the desk. */
const NUDGE = 12;

/** Where an event is on the stage. Over the letterbox it is at the nearest edge. */
export function stagePoint({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Vector {
  const canvas = layer("stage").querySelector("canvas") as HTMLCanvasElement;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // An upright canvas is of another size, about the same centre.
  return {
    x: clamp(STAGE_WIDTH / 2 + ((clientX - left) / width - 0.5) * canvas.width, 0, STAGE_WIDTH),
    y: clamp(STAGE_HEIGHT / 2 + ((clientY - top) / height - 0.5) * canvas.height, 0, STAGE_HEIGHT),
  };
}

/** A chord with Ctrl or Alt is left to the browser, unless the player has bound that key and so holds it to play. */
export function isBrowserShortcut(event: KeyboardEvent, scheme: ControlScheme): boolean {
  const isFree = (modifier: string): boolean =>
    !scheme.controls.some(({ keys }) => keys.some((code) => code.startsWith(modifier)));
  return event.metaKey || (event.ctrlKey && isFree("Control")) || (event.altKey && isFree("Alt"));
}

/** Keys are told apart by their place on the keyboard, so WASD stays put on every layout. */
export function listenToKeys(scheme: ControlScheme, queue: ActionQueue, signal: AbortSignal): void {
  const keyDown = (event: KeyboardEvent): void => {
    const controls = controlsOn(scheme, event.code);
    if (controls.length === 0 || isBrowserShortcut(event, scheme)) return;

    event.preventDefault();
    if (!event.repeat) queue.press(event.code, controls);
  };

  // macOS sends no keyup for a key that is let go while Cmd is down.
  const keyUp = ({ code }: KeyboardEvent): void =>
    code.startsWith("Meta") ? queue.releaseAll() : queue.release(code);

  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", keyUp, { signal });
  addEventListener("blur", () => queue.releaseAll(), { signal });
}

export interface Pointing {
  /** Where the mouse lay when the listening began, if that is known. */
  readonly restingAt: Vector | undefined;
  /** The mouse is what steers or aims at present. */
  mouseLeads(): boolean;
  /** Offers a click or a tap to a game that is waiting on a card. Returns true if it is. */
  clickCard(at: Vector): boolean;
}

/** Mouse events, not pointer events: those tell only of the first of two held buttons. */
export function listenToMouse(
  scheme: ControlScheme,
  queue: ActionQueue,
  pointing: Pointing,
  signal: AbortSignal,
): void {
  let { restingAt } = pointing;
  const move = (event: MouseEvent): void => {
    const at = stagePoint(event);
    if (!pointing.mouseLeads() && restingAt && distance(at, restingAt) < NUDGE) return;
    restingAt = at;
    queue.point(0, at);
  };

  const buttonDown = (event: MouseEvent): void => {
    if ((event.target as Element).closest("button")) return;
    event.preventDefault();
    focus();
    if (event.button === 0 && pointing.clickCard(stagePoint(event))) return;
    queue.press(`Mouse${event.button}`, controlsOn(scheme, `Mouse${event.button}`));
  };

  const buttonUp = (event: MouseEvent): void => {
    // Otherwise a brush of the mouse's Back button would leave the page in mid-game.
    event.preventDefault();
    queue.release(`Mouse${event.button}`);
  };

  if (scheme.mouse) addEventListener("mousemove", move, { signal });
  addEventListener("mousedown", buttonDown, { signal });
  addEventListener("mouseup", buttonUp, { signal });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
