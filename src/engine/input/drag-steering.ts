import { length, ORIGIN, type Vector } from "../physics/vector";

/** In stage pixels. Less than this is the tremble of a resting thumb. */
const SLACK = 1;
/** A flick is followed for at most this many ticks, so that a ship never flies on long after its thumb has stopped. */
const MOST_TICKS_BEHIND = 24;

/**
 * Turns a thumb's drag into the tilt of a stick, held for just as long as takes the ship that far. The model sees only
 * a stick, so dragging is recorded like any other play, and is no faster. The ship's place is never looked at: a
 * wall, a knock or a teleport leaves nothing to be made up for.
 */
export class DragSteering {
  /** How far the ship has still to be sent, and what the thumb has added since the last frame. */
  private owed: Vector = ORIGIN;
  private dragged: Vector = ORIGIN;
  /** The fraction of `owed` that each tick at the present tilt pays off. */
  private rate = 0;
  private tick = 0;
  private ticksInFrame = 1;

  /** In stage pixels. */
  drag({ x, y }: Vector): void {
    this.dragged = { x: this.dragged.x + x, y: this.dragged.y + y };
  }

  stop(): void {
    this.owed = this.dragged = ORIGIN;
  }

  /** Call once a frame, with the model's tick, and the ship's top speed in pixels a tick. */
  tilt(tick: number, speed: number): Vector {
    const ticks = tick - this.tick;
    // An overshoot is forgiven, since making up for it would turn the ship about.
    const unpaid = Math.max(0, 1 - this.rate * ticks);
    const x = this.owed.x * unpaid + this.dragged.x;
    const y = this.owed.y * unpaid + this.dragged.y;
    const kept = Math.min(1, (speed * MOST_TICKS_BEHIND) / Math.max(SLACK, length(x, y)));
    const far = length(x, y) * kept;

    if (ticks > 0 && this.tick > 0) this.ticksInFrame = ticks;
    this.tick = tick;
    this.dragged = ORIGIN;
    this.owed = { x: x * kept, y: y * kept };
    this.rate = far < SLACK ? 0 : Math.min(speed / far, 1 / this.ticksInFrame);

    const scale = this.rate && this.rate / speed;
    return { x: this.owed.x * scale, y: this.owed.y * scale };
  }
}
