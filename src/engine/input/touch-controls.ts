import { div, element, fill, layer } from "#ui/element";
import type { Seat } from "../model/actions";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { clamp, type Vector } from "../physics/vector";
import type { ActionQueue } from "./action-queue";
import { type Control, type ControlScheme, controlsOf, PAUSE } from "./control-scheme";
import { setDevice } from "./device";
import { stick } from "./gamepads";
import { type Pointing, stagePoint } from "./keys-and-mouse";
import { touchLabel } from "./prompts";
import { RESTART } from "./restart";

/** What one finger does from landing to lifting. */
interface Grip {
  move?(event: PointerEvent): void;
  lift?(): void;
}

/** The on-screen sticks and buttons. Each finger keeps the job that it landed on. */
export class TouchControls {
  private readonly grips = new Map<number, Grip>();
  private readonly sticks = new Map<"move" | "aim", HTMLElement>();
  private readonly buttons = new Map<Element, Control>();
  /** The game is waiting on a card. */
  isWaiting = false;

  constructor(
    private readonly scheme: ControlScheme,
    private readonly queue: ActionQueue,
    private readonly pointing: Pick<Pointing, "clickCard">,
    signal: AbortSignal,
  ) {
    const { sticks = [], buttons = [] } = scheme.touch;
    for (const name of sticks) this.sticks.set(name, div(`stick ${name}`, div("knob")));
    const thumbs = buttons.flatMap((id) => scheme.controls.find((control) => control.id === id) ?? []);

    const root = layer("touch");
    fill(
      root,
      ...this.sticks.values(),
      div(
        `thumb-buttons ${sticks.includes("aim") ? "beside-stick" : ""}`,
        ...thumbs.map((control) => this.button(control)),
      ),
      this.button(PAUSE),
      scheme.controls.some(({ id }) => id === RESTART.id) && this.button(RESTART),
    );
    signal.addEventListener("abort", () => fill(root));

    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.land(event), { signal });
    addEventListener("pointermove", (event) => this.move(event), { signal });
    addEventListener("pointerup", (event) => this.lift(event), { signal });
    addEventListener("pointercancel", (event) => this.lift(event), { signal });
  }

  private button(control: Control): HTMLElement {
    const isApart = control === PAUSE || control === RESTART;
    const attributes = {
      class: isApart ? `touch-${control.id}` : "thumb",
      role: "button",
      "aria-label": control.label,
    };
    const node = element("div", attributes, !isApart && touchLabel(control));
    this.buttons.set(node, control);
    return node;
  }

  private land(event: PointerEvent): void {
    if ((event.target as Element).closest("button")) return;
    // Otherwise the browser would follow the touch with mouse events.
    event.preventDefault();
    this.grips.set(event.pointerId, this.gripFor(event, `Finger${event.pointerId}`));
  }

  /** A thumb that has been down since before the game began or resumed lands with its first move. */
  private move(event: PointerEvent): void {
    const grip = this.grips.get(event.pointerId);
    if (grip) grip.move?.(event);
    else if (event.pointerType === "touch")
      this.grips.set(event.pointerId, this.steerAfterWait(`Finger${event.pointerId}`));
  }

  private lift({ pointerId }: PointerEvent): void {
    this.grips.get(pointerId)?.lift?.();
    this.grips.delete(pointerId);
    this.queue.release(`Finger${pointerId}`);
  }

  private gripFor(event: PointerEvent, finger: string): Grip {
    const { queue } = this;
    const target = event.target as Element;
    const control = this.buttons.get(target);

    if (control) {
      queue.press(finger, [control]);
      target.classList.add("down");
      return { lift: (): void => target.classList.remove("down") };
    }
    return this.pointing.clickCard(stagePoint(event))
      ? this.steerAfterWait(finger)
      : this.steer(event, finger);
  }

  private steer(event: PointerEvent, finger: string): Grip {
    return this.scheme.touch.drag ? this.drag(event, finger) : this.pushStick(event);
  }

  /** A thumb that is put back early, to be ready, takes up its job at its first move in the game. */
  private steerAfterWait(finger: string): Grip {
    const move = (event: PointerEvent): void => {
      if (!this.isWaiting) this.grips.set(event.pointerId, this.steer(event, finger));
    };
    return { move };
  }

  private drag(event: PointerEvent, finger: string): Grip {
    const { scheme, queue } = this;
    const isSideBySide = queue.people === 2 && scheme.touch.isSideBySide;
    const { x, y } = stagePoint(event);
    const isSecondHalf = isSideBySide ? x < STAGE_WIDTH / 2 : y < STAGE_HEIGHT / 2;
    const seat: Seat = queue.people === 2 && isSecondHalf ? 1 : 0;
    const move = (at: PointerEvent): void =>
      queue.point(seat, isSideBySide ? acrossStage(stagePoint(at), seat) : stagePoint(at));

    move(event);
    queue.press(
      finger,
      controlsOf(scheme, seat).filter(({ id }) => id === "fire"),
    );
    return { move };
  }

  /** A stick comes to wherever the thumb lands in its half of the screen. */
  private pushStick({ clientX, clientY }: PointerEvent): Grip {
    const name = clientX < innerWidth / 2 ? "move" : "aim";
    const base = this.sticks.get(name);
    if (!base || base.classList.contains("down")) return {};

    // A key or a pad may have hidden the sticks since this finger landed, and a hidden one has no size.
    setDevice("touch");
    const { left, top, width } = base.getBoundingClientRect();
    const radius = width / 2;
    const tilt = (by: Vector): void => {
      this.queue.tilt("Touch", 0, name, by);
      base.style.setProperty("--x", String(by.x));
      base.style.setProperty("--y", String(by.y));
    };

    base.classList.add("down");
    base.style.translate = `${clientX - left - radius}px ${clientY - top - radius}px`;
    return {
      move: (at: PointerEvent): void =>
        tilt(stick((at.clientX - clientX) / radius, (at.clientY - clientY) / radius)),
      lift(): void {
        tilt({ x: 0, y: 0 });
        base.classList.remove("down");
        base.style.translate = "";
      },
    };
  }
}

/** Stretches a seat's half of the stage over the whole, so that two thumbs never have to cross. */
function acrossStage({ x, y }: Vector, seat: Seat): Vector {
  return { x: clamp(2 * x - (seat === 0 ? STAGE_WIDTH : 0), 0, STAGE_WIDTH), y };
}
