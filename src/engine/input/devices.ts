import type { Vector } from "../physics/vector";
import { padBinding } from "./control-scheme";
import { setDevice } from "./device";
import { browserPads, Gamepads } from "./gamepads";
import { CLICK, type Guard, StrayPresses } from "./stray-presses";

/**
 * Follows the keyboard, the mouse, fingers and pads for as long as the page lives, so that a screen can know what
 * was pressed before it opened. While a guard is up, stray presses reach nothing else.
 */
export class Devices {
  readonly strays: StrayPresses = new StrayPresses(() => [
    ...this.down.keys(),
    ...this.gamepads.pads.flatMap(({ down }) => [...down.keys()].map(padBinding)),
  ]);
  readonly gamepads: Gamepads = new Gamepads(browserPads(), (button, isDown) => {
    if (isDown) return this.strays.press(padBinding(button), performance.now());
    this.strays.release(padBinding(button), performance.now());
    return false;
  });
  /** The keys and mouse buttons that are down, each with the time of its press. */
  readonly down: Map<string, number> = new Map();
  /** In the window's pixels. Missing until the mouse has moved. */
  mouse: Vector | undefined;
  /** The latest press of a finger or the mouse was stray, and so is the click that ends it. */
  isClickStray = false;
  private isTouch = false;
  private readonly strayKeys = new Set<string>();

  constructor() {
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      take: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, take, true);

    setDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
    listen("keydown", (event) => this.keyDown(event));
    listen("keyup", (event) => this.keyUp(event));
    listen("pointerdown", (event) => this.pointerDown(event));
    listen("mousedown", (event) => this.mouseDown(event));
    listen("mouseup", ({ button }) => this.down.delete(`Mouse${button}`));
    listen("pointermove", ({ pointerType, clientX, clientY }) => {
      if (pointerType !== "touch") this.mouse = { x: clientX, y: clientY };
    });
    // A click with no count comes from a key, a pad or a screen reader.
    listen("click", (event) => this.isClickStray && event.detail > 0 && swallow(event));
    listen("contextmenu", (event) => this.isClickStray && swallow(event));
    addEventListener("blur", () => this.down.clear());
  }

  /** Call once a frame. */
  poll(): void {
    this.gamepads.poll();
    const isUsed = this.gamepads.pads.some(({ pressed, move }) => pressed.length > 0 || move.x || move.y);
    if (isUsed) setDevice("pad");
  }

  /** For whatever opens unasked. A finger or a button that is already down clicks nothing when it lifts. */
  guard(guard: Guard): void {
    this.strays.guard(guard, performance.now());
    this.isClickStray = true;
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, repeat, timeStamp } = event;
    // A phone's own keyboard sends keys with no code.
    if (!code) return;

    setDevice("keys");
    if (!this.down.has(code)) this.down.set(code, timeStamp);
    if (!repeat && this.strays.press(code, timeStamp)) this.strayKeys.add(code);
    else if (!repeat) this.strayKeys.delete(code);

    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (this.strayKeys.has(code) && !isChord) swallow(event);
  }

  private keyUp({ code, timeStamp }: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (code.startsWith("Meta")) this.down.clear();
    this.down.delete(code);
    this.strays.release(code, timeStamp);
  }

  private pointerDown({ pointerType, timeStamp }: PointerEvent): void {
    this.isTouch = pointerType === "touch";
    setDevice(this.isTouch ? "touch" : "keys");
    if (this.isTouch) this.isClickStray = this.strays.press(CLICK, timeStamp);
  }

  /** A tap sends this too, after it has lifted. */
  private mouseDown(event: MouseEvent): void {
    if (!this.isTouch) {
      this.down.set(`Mouse${event.button}`, event.timeStamp);
      this.isClickStray = this.strays.press(CLICK, event.timeStamp);
    }
    if (this.isClickStray) swallow(event);
  }
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
