import type { Drag, Workbench } from "#engine/editor/game-editor";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import { type Command, onCommand, sideways, upOrDown } from "#ui/commands";
import type { Viewport } from "./viewport";

/** A finger counts as drawing once it has moved so many CSS pixels. Until then a second may join it, to pan. */
const TOUCH_SLOP = 8;
/** Two fingers zoom a step when their distance has changed by this factor. */
const PINCH_STEP = 1.35;
/** The wheel zooms a step for so many of its pixels. */
const WHEEL_STEP = 50;
const WHEEL_LINE = 32;
/** A drag within so many CSS pixels of the edge scrolls, by up to so many a millisecond. */
const EDGE = { width: 20, speed: 0.6 } as const;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** Turns the mouse, fingers, arrow keys and pads into a workbench's presses and the view's moves. */
export class Gestures {
  /** Those that are down, each at its point of the window. */
  private readonly pointers = new Map<number, Vector>();
  private drag: Drag | undefined;
  private hasMoved = false;
  private undecidedTouch: Vector | undefined;
  private pinchSpan = 0;
  private wheelZoom = 0;

  constructor(
    private readonly view: Viewport,
    private readonly bench: () => Workbench,
  ) {
    const { node } = view;
    node.addEventListener("pointerdown", (event) => this.land(event));
    node.addEventListener("pointermove", (event) => this.move(event));
    node.addEventListener("pointerup", (event) => this.lift(event));
    node.addEventListener("pointercancel", (event) => this.lift(event));
    node.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && node.offsetParent) view.cursor = undefined;
    });
    node.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    node.addEventListener("contextmenu", (event) => event.preventDefault());
    onCommand(node, (command) => this.command(command));
  }

  /** Call once a frame. */
  update(ms: number): void {
    const [at] = this.pointers.values();
    if (!at || !this.drag || !this.hasMoved) return;

    const { left, right, top, bottom } = this.view.node.getBoundingClientRect();
    const push = (value: number, low: number, high: number): number =>
      clamp((value - clamp(value, low + EDGE.width, high - EDGE.width)) / EDGE.width / 2, -1, 1);
    const step = (EDGE.speed * ms) / this.view.zoom;
    const across = push(at.x, left, right) * step;
    const down = push(at.y, top, bottom) * step;
    if (!across && !down) return;

    this.view.panBy(across, down);
    this.dragTo(at);
  }

  /** Ends the drag in hand, as before an undo. */
  finish(): void {
    const { drag } = this;
    this.drag = undefined;
    this.undecidedTouch = undefined;
    drag?.end?.();
  }

  private land(event: PointerEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    this.view.node.setPointerCapture(event.pointerId);
    this.view.node.focus({ preventScroll: true });
    this.pointers.set(event.pointerId, at);
    this.finish();
    this.hasMoved = false;

    if (this.pointers.size > 1) this.pinchSpan = this.span();
    else if (event.pointerType === "touch") this.undecidedTouch = at;
    else if (event.button === MIDDLE_BUTTON) event.preventDefault();
    else this.press(this.view.pointAt(at), event.button === RIGHT_BUTTON, false);
  }

  private move({ pointerId, clientX, clientY }: PointerEvent): void {
    const { view, pointers, undecidedTouch } = this;
    const at = { x: clientX, y: clientY };
    const from = pointers.get(pointerId);
    if (!from) {
      view.cursor = view.pointAt(at);
      return;
    }

    pointers.set(pointerId, at);
    if (undecidedTouch && distance(at, undecidedTouch) < TOUCH_SLOP) return;
    this.decideTouch();
    this.hasMoved = true;

    const share = view.zoom * pointers.size;
    if (this.drag) this.dragTo(at);
    else view.panBy((from.x - at.x) / share, (from.y - at.y) / share);
    if (pointers.size > 1) this.pinch();
  }

  private lift({ pointerId, type }: PointerEvent): void {
    if (type === "pointerup") this.decideTouch();
    this.pointers.delete(pointerId);
    this.finish();
  }

  private decideTouch(): void {
    const at = this.undecidedTouch;
    this.undecidedTouch = undefined;
    if (at) this.press(this.view.pointAt(at), false, true);
  }

  private press(point: Vector, isSecondary: boolean, isTouch: boolean): void {
    this.view.cursor = point;
    this.drag = this.bench().press?.({ ...point, isSecondary, isTouch });
  }

  private dragTo(at: Vector): void {
    this.view.cursor = this.view.pointAt(at);
    this.drag?.move?.(this.view.cursor);
  }

  private span(): number {
    return distance(...([...this.pointers.values()] as [Vector, Vector]));
  }

  private pinch(): void {
    const growth = this.span() / this.pinchSpan;
    if (growth < PINCH_STEP && growth > 1 / PINCH_STEP) return;

    const [a, b] = [...this.pointers.values()] as [Vector, Vector];
    this.view.zoomBy(Math.sign(growth - 1), this.view.pointAt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }));
    this.pinchSpan = this.span();
  }

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    const { view } = this;
    const at = { x: event.clientX, y: event.clientY };
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const across = (event.deltaX * unit) / view.zoom;
    const down = (event.deltaY * unit) / view.zoom;
    event.preventDefault();

    if (event.ctrlKey || event.metaKey) {
      this.wheelZoom -= event.deltaY * unit;
      if (Math.abs(this.wheelZoom) < WHEEL_STEP) return;
      view.zoomBy(Math.sign(this.wheelZoom), view.pointAt(at));
      this.wheelZoom = 0;
    } else if (event.shiftKey || this.bench().bounds().height <= view.height) view.panBy(across + down, 0);
    else view.panBy(across, down);
    this.dragTo(at);
  }

  private command(command: Command): boolean {
    const { view } = this;
    const { step } = this.bench();
    const from = view.cursor ?? view.middle;
    if (command === "back") return false;

    if (command === "select") {
      this.finish();
      this.press(from, false, false);
      this.finish();
      return true;
    }

    const bounds = this.bench().bounds();
    const x = clamp(from.x + sideways(command) * step.x, bounds.x, bounds.x + bounds.width - 1);
    const y = clamp(from.y + upOrDown(command) * step.y, bounds.y, bounds.y + bounds.height - 1);
    const beyond = (value: number, start: number, length: number): number =>
      value - clamp(value, start + length / 5, start + (4 * length) / 5);
    view.cursor = { x, y };
    view.panBy(beyond(x, view.x, view.width), beyond(y, view.y, view.height));
    return true;
  }
}
