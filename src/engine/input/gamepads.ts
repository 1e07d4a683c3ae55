import type { Seat } from "../model/actions";
import { length, type Vector } from "../physics/vector";
import { PAD_BUTTONS, type PadButton } from "./control-scheme";

const DEAD_ZONE = 0.25;
/** Worn triggers never reach 1. */
const PRESS_DEPTH = 0.35;
const RUMBLE_MS = 160;
const SEARCH_MS = 100;

export interface Pad {
  readonly index: number;
  readonly down: ReadonlySet<PadButton>;
  /** Down now, and not at the last poll. */
  readonly pressed: readonly PadButton[];
  readonly move: Vector;
  readonly aim: Vector;
}

/** Reads the gamepads once a frame. */
export class Gamepads {
  /** In the order of their slots, with no gaps. */
  pads: readonly Pad[] = [];
  wasUnplugged = false;
  /** By pad: the axes that have been seen at rest in the middle. Others are triggers or pedals, and are ignored. */
  private readonly centred = new Map<number, Set<number>>();

  constructor(private readonly source: () => readonly (Gamepad | null)[]) {}

  poll(): void {
    const before = this.pads;
    const connected = this.connected();
    this.wasUnplugged = false;
    if (before.length + connected.length === 0) return;

    this.pads = connected.map((pad) =>
      this.read(
        pad,
        before.find(({ index }) => index === pad.index),
      ),
    );

    const gone = before.filter((old) => !this.pads.some(({ index }) => index === old.index));
    for (const { index } of gone) this.centred.delete(index);
    this.wasUnplugged = gone.length > 0;
  }

  /** With a seat, only the pads that have it when two people play. */
  rumble(strength: number, seat?: Seat): void {
    const effect = { duration: RUMBLE_MS, strongMagnitude: strength, weakMagnitude: strength };
    const pads = this.connected().filter((_, place) => seat === undefined || seatOfPad(place) === seat);
    // A pad that refuses to rumble still plays.
    for (const pad of pads) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }

  private connected(): Gamepad[] {
    return this.source().filter((pad): pad is Gamepad => pad?.connected === true);
  }

  private read({ index, buttons, axes, mapping }: Gamepad, before: Pad | undefined): Pad {
    const centred = this.centred.get(index) ?? new Set<number>();
    this.centred.set(index, centred);
    for (const [axis, value] of axes.entries()) {
      if (mapping === "standard" || Math.abs(value) < DEAD_ZONE) centred.add(axis);
    }
    const axis = (number: number): number => (centred.has(number) ? (axes[number] ?? 0) : 0);

    const down = PAD_BUTTONS.filter(
      (_, at) => buttons[at]?.pressed || (buttons[at]?.value ?? 0) > PRESS_DEPTH,
    );
    return {
      index,
      down: new Set(down),
      pressed: down.filter((button) => !before?.down.has(button)),
      move: stick(axis(0), axis(1)),
      // Without the standard layout, these two may be triggers that pass through the middle.
      aim: mapping === "standard" ? stick(axis(2), axis(3)) : { x: 0, y: 0 },
    };
  }
}

/** The browser's pads. Asking for them is slow, so frames ask only while a search between them finds one. */
export function searchForPads(): () => readonly (Gamepad | null)[] {
  const ask = (): (Gamepad | null)[] => navigator.getGamepads?.() ?? [];
  let isAnyFound = ask().some(Boolean);
  setInterval(() => {
    isAnyFound = ask().some(Boolean);
  }, SEARCH_MS);
  return (): (Gamepad | null)[] => (isAnyFound ? ask() : []);
}

/** With two people the pads take a seat each, the first at the bottom. */
export function seatOfPad(place: number): Seat {
  return place % 2 === 0 ? 0 : 1;
}

/** Nothing within the dead zone, then an even rise to a length of 1 a little before the rim. */
export function stick(x: number, y: number): Vector {
  const tilt = length(x, y);
  if (tilt < DEAD_ZONE) return { x: 0, y: 0 };

  const scale = Math.min(1, (tilt - DEAD_ZONE) / (0.9 - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}
