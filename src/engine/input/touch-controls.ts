import { layer } from "#ui/element";
import type { Seat } from "../model/actions";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import type { World } from "../model/world";
import { clamp, distance, lerp, ORIGIN, type Vector } from "../physics/vector";
import type { ActionQueue } from "./action-queue";
import { ChoiceList } from "./choice-list";
import { type ControlScheme, controlsOf } from "./control-scheme";
import { currentDevice } from "./device";
import { DragSteering } from "./drag-steering";
import { stick } from "./gamepads";
import { type Pointing, stagePoint } from "./keys-and-mouse";
import { TouchOverlay } from "./touch-overlay";

/** In CSS pixels. A drag this long was meant, unlike the push of a thumb that still takes itself for a stick. */
const DRAG_TO_LEARN = 100;

/** What one finger does from landing to lifting. */
interface Grip {
  /** It flies the ship, by the stick or by dragging, so it changes its job when the game changes between those. */
  readonly flies?: boolean;
  move?(event: PointerEvent): void;
  lift?(): void;
}

/** Turns fingers into actions. Each finger keeps the job that it landed on. */
export class TouchControls {
  private readonly grips = new Map<number, Grip>();
  private readonly overlay: TouchOverlay;
  private readonly list = new ChoiceList((at) => this.pointing.clickCard(at));
  private readonly steering = new DragSteering();
  private isWaiting = false;
  private isDragging = false;

  constructor(
    private readonly scheme: ControlScheme,
    private readonly queue: ActionQueue,
    private readonly pointing: Pick<Pointing, "clickCard">,
    signal: AbortSignal,
  ) {
    this.overlay = new TouchOverlay(scheme, queue.people, signal);
    layer("touch").append(this.list.node);

    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.land(event), { signal });
    addEventListener("pointermove", (event) => this.move(event), { signal });
    addEventListener("pointerup", (event) => this.lift(event), { signal });
    addEventListener("pointercancel", (event) => this.lift(event), { signal });
  }

  /** Call once a frame. `isWaiting` is for a card, and `player` gives a point of the stage. */
  update(state: World, isWaiting: boolean, player: () => Vector): void {
    const { touch } = this.scheme;
    const dragSpeed = touch.dragging?.speed(state) ?? 0;

    this.isWaiting = isWaiting;
    this.setDragging(dragSpeed > 0 && !isWaiting);
    this.queue.tilt("Drag", 0, "move", this.steering.tilt(state.tick, dragSpeed));
    if (currentDevice() !== "touch") return;

    this.list.show((isWaiting && touch.choices?.(state)) || []);
    this.overlay.fadeOver(player());
  }

  private setDragging(isDragging: boolean): void {
    if (isDragging === this.isDragging) return;

    this.isDragging = isDragging;
    this.overlay.showDragging(isDragging);
    for (const [pointerId, grip] of this.grips) {
      if (!grip.flies) continue;
      grip.lift?.();
      this.grips.set(pointerId, this.steerAfterWait(`Finger${pointerId}`));
    }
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
    const { scheme, overlay } = this;
    const id = overlay.idAt(windowPoint(event)) ?? "";
    const isHidden = this.isWaiting && scheme.touch.buttons?.includes(id);
    const control = !isHidden && scheme.controls.find((candidate) => candidate.id === id);

    if (control) {
      const node = overlay.nodeOf(id);
      node?.classList.add("down");
      this.queue.press(finger, [control]);
      return { lift: (): void => node?.classList.remove("down") };
    }
    return this.pointing.clickCard(stagePoint(event))
      ? this.steerAfterWait(finger)
      : this.steer(event, finger);
  }

  private steer(event: PointerEvent, finger: string): Grip {
    const { drag, isLeftHanded = false } = this.scheme.touch;
    const at = windowPoint(event);
    if (drag) return this.point(event, finger);
    if (this.isDragging) {
      const isFlown = [...this.grips.values()].some(({ flies }) => flies);
      return isFlown || this.overlay.idAt(at) === "aim" ? this.pushStick("aim", at) : this.dragShip(at);
    }

    const isOnRight = at.x >= innerWidth / 2;
    return this.pushStick(isOnRight === isLeftHanded ? "move" : "aim", at);
  }

  /** A thumb that is put back early, to be ready, takes up its job at its first move in the game. */
  private steerAfterWait(finger: string): Grip {
    const move = (event: PointerEvent): void => {
      if (!this.isWaiting) this.grips.set(event.pointerId, this.steer(event, finger));
    };
    return { move };
  }

  private point(event: PointerEvent, finger: string): Grip {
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

  /** The ship goes as far as the thumb does, wherever on the screen that is. */
  private dragShip(from: Vector): Grip {
    const { overlay, steering } = this;
    let last = from;

    return {
      flies: true,
      move(event: PointerEvent): void {
        const at = windowPoint(event);
        steering.drag({ x: (at.x - last.x) / overlay.stageScale, y: (at.y - last.y) / overlay.stageScale });
        last = at;
        if (distance(at, from) > DRAG_TO_LEARN) overlay.nodeOf("move")?.classList.add("dragged");
      },
      lift: (): void => steering.stop(),
    };
  }

  /** A stick comes to wherever the thumb lands, and trails one that goes past its rim, so that turning back is quick. */
  private pushStick(name: "move" | "aim", from: Vector): Grip {
    const base = this.overlay.nodeOf(name);
    const rest = this.overlay.placeOf(name);
    if (!base || !rest || base.classList.contains("down")) return {};

    const { radius } = rest;
    const tilt = (about: Vector, by: Vector): void => {
      this.queue.tilt("Touch", 0, name, by);
      base.style.translate = `${about.x - rest.x}px ${about.y - rest.y}px`;
      base.style.setProperty("--tilt-x", String(by.x));
      base.style.setProperty("--tilt-y", String(by.y));
    };
    let centre = from;
    base.classList.add("down");
    tilt(centre, ORIGIN);

    return {
      flies: name === "move",
      move(event: PointerEvent): void {
        const at = windowPoint(event);
        const past = 1 - radius / Math.max(radius, distance(at, centre));
        centre = { x: lerp(centre.x, at.x, past), y: lerp(centre.y, at.y, past) };
        tilt(centre, stick((at.x - centre.x) / radius, (at.y - centre.y) / radius));
      },
      lift(): void {
        tilt(rest, ORIGIN);
        base.classList.remove("down");
      },
    };
  }
}

function windowPoint({ clientX, clientY }: PointerEvent): Vector {
  return { x: clientX, y: clientY };
}

/** Stretches a seat's half of the stage over the whole, so that two thumbs never have to cross. */
function acrossStage({ x, y }: Vector, seat: Seat): Vector {
  return { x: clamp(2 * x - (seat === 0 ? STAGE_WIDTH : 0), 0, STAGE_WIDTH), y };
}
