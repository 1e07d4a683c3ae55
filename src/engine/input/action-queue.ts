import { type Seat, STICK_STEPS, type UserAction } from "../model/actions";
import type { Controller } from "../model/controller";
import type { Vector } from "../physics/vector";
import type { Control } from "./control-scheme";

/** Turns what the devices do into actions. A control is held for as long as any key, button or finger holds it. */
export class ActionQueue {
  private readonly actions: UserAction[] = [];
  /** By the name of the key, button or finger that holds them. */
  private readonly holds = new Map<string, { readonly seat: Seat; readonly control: string }[]>();
  /** Each device's last word on each stick, so that one at rest does not undo another. */
  private readonly tilts = new Map<string, string>();

  constructor(
    readonly people: 1 | 2,
    /** Takes the controls that are not the model's, such as pausing. Returns true if it did. */
    private readonly intercept: (control: Control) => boolean,
  ) {}

  /** Lets go of all that the model still thinks is held from before a pause. */
  letGo(controllers: readonly Controller[]): void {
    for (const seat of ([0, 1] as const).slice(0, this.people)) {
      const controller = controllers[seat];
      for (const control of controller?.held ?? []) this.actions.push({ type: "release", seat, control });
      for (const type of ["move", "aim"] as const) {
        if (controller?.[type].x || controller?.[type].y) this.actions.push({ type, seat, x: 0, y: 0 });
      }
    }
  }

  press(holder: string, controls: readonly Control[]): void {
    if (this.holds.has(holder)) return;

    const held = controls
      .filter((control) => !this.intercept(control))
      .map((control) => ({ seat: this.seatOf(control), control: control.id }));
    const distinct = [...new Map(held.map((hold) => [`${hold.seat} ${hold.control}`, hold])).values()];

    this.holds.set(holder, distinct);
    for (const hold of distinct) this.actions.push({ type: "press", ...hold });
  }

  release(holder: string): void {
    const released = this.holds.get(holder);
    if (!released) return;
    this.holds.delete(holder);

    const others = [...this.holds.values()].flat();
    for (const hold of released) {
      const isStillHeld = others.some(({ seat, control }) => seat === hold.seat && control === hold.control);
      if (!isStillHeld) this.actions.push({ type: "release", ...hold });
    }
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

  private seatOf(control: Control): Seat {
    return this.people === 2 ? (control.seat ?? 0) : 0;
  }
}
