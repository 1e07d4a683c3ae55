import { type Seat, STICK_STEPS, type UserAction } from "../model/actions";
import { type Controller, POINTER } from "../model/controller";
import type { Vector } from "../physics/vector";
import { type Control, isHeldControl } from "./control-scheme";

/** A key that is down for less than this was a tap, such as the one that chose Resume. */
const LONGEST_TAP_MS = 200;

/** A key or button that is down, and what it is bound to. */
export interface Holder {
  readonly name: string;
  readonly controls: readonly Control[];
  readonly since: number;
}

interface Hold {
  readonly seat: Seat;
  readonly control: string;
}

/** Turns what the devices do into actions. A control is held for as long as any key, button or finger holds it. */
export class ActionQueue {
  private readonly actions: UserAction[] = [];
  /** By the name of the key, button or finger that holds them. */
  private readonly holds = new Map<string, Hold[]>();
  /** Each device's last word on each stick, so that one at rest does not undo another. */
  private readonly tilts = new Map<string, string>();

  constructor(
    readonly people: 1 | 2,
    /** Takes the controls that are not the model's, such as pausing. Returns true if it did. */
    private readonly intercept: (control: Control) => boolean,
  ) {}

  /**
   * After a pause: keeps what the model holds and `holders` still hold, so that a jump is not cut short, and lets go
   * of the rest.
   */
  resume(controllers: readonly Controller[], holders: readonly Holder[]): void {
    for (const { name, controls } of holders) {
      const kept = this.holdsOf(controls).filter(({ seat, control }) =>
        controllers[seat]?.held.includes(control),
      );
      if (kept.length > 0) this.holds.set(name, kept);
    }

    for (const seat of ([0, 1] as const).slice(0, this.people)) {
      const controller = controllers[seat];
      for (const control of controller?.held ?? []) this.releaseUnlessHeld({ seat, control });
      if (controller?.pointerSteers) this.actions.push({ type: "release", seat, control: POINTER });
      for (const type of ["move", "aim"] as const) {
        if (controller?.[type].x || controller?.[type].y) this.actions.push({ type, seat, x: 0, y: 0 });
      }
    }
  }

  /** Takes up directions and fire that are down though their press went elsewhere: to a menu, or to a card. */
  takeUp(holders: readonly Holder[], now: number): void {
    for (const { name, controls, since } of holders) {
      if (now - since >= LONGEST_TAP_MS) this.press(name, controls.filter(isHeldControl));
    }
  }

  press(holder: string, controls: readonly Control[]): void {
    if (this.holds.has(holder)) return;

    const holds = this.holdsOf(controls.filter((control) => !this.intercept(control)));
    this.holds.set(holder, holds);
    for (const hold of holds) this.actions.push({ type: "press", ...hold });
  }

  /** Presses and releases a control of seat 0 that may have no binding. */
  tap(control: string): void {
    this.actions.push({ type: "press", seat: 0, control });
    this.releaseUnlessHeld({ seat: 0, control });
  }

  release(holder: string): void {
    const released = this.holds.get(holder) ?? [];
    this.holds.delete(holder);
    for (const hold of released) this.releaseUnlessHeld(hold);
  }

  releaseAll(): void {
    for (const holder of [...this.holds.keys()]) this.release(holder);
  }

  /** Of several moves in a row, only the last can matter. */
  point(seat: Seat, at: Vector): void {
    const last = this.actions.at(-1);
    if (last?.type === "point" && last.seat === seat) this.actions.pop();
    this.actions.push({ type: "point", seat, x: Math.round(at.x), y: Math.round(at.y) });
  }

  tilt(device: string, seat: Seat, stick: "move" | "aim", by: Vector): void {
    const x = Math.round(by.x * STICK_STEPS);
    const y = Math.round(by.y * STICK_STEPS);
    if ((this.tilts.get(device + stick) ?? "0,0") === `${x},${y}`) return;

    this.tilts.set(device + stick, `${x},${y}`);
    this.actions.push({ type: stick, seat, x, y });
  }

  push(action: UserAction): void {
    this.actions.push(action);
  }

  take(): UserAction[] {
    return this.actions.splice(0);
  }

  private holdsOf(controls: readonly Control[]): Hold[] {
    const holds = controls.map(
      ({ seat = 0, id }): Hold => ({ seat: this.people === 2 ? seat : 0, control: id }),
    );
    return [...new Map(holds.map((hold) => [`${hold.seat} ${hold.control}`, hold])).values()];
  }

  private releaseUnlessHeld(hold: Hold): void {
    const isHeld = [...this.holds.values()]
      .flat()
      .some(({ seat, control }) => seat === hold.seat && control === hold.control);
    if (!isHeld) this.actions.push({ type: "release", ...hold });
  }
}
