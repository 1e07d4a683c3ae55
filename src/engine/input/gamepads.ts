import type { Seat } from "../model/actions";
import { length, ORIGIN, type Vector } from "../physics/vector";
import { PAD_BUTTONS, type PadButton } from "./control-scheme";

const USUAL_DEAD_ZONE = 0.25;
/** Worn triggers never reach 1. */
const PRESS_DEPTH = 0.35;
const RUMBLE_MS = 160;
const SEARCH_MS = 100;

/** What Linux reports for Xbox pads and most others, where the browser does not translate it. */
const RAW_BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "Back", "Start", null, "L3", "R3"] as const;
const RAW_AXES = { aimX: 3, aimY: 4, leftTrigger: 2, rightTrigger: 5, padX: 6, padY: 7, count: 8 } as const;

export interface Pad {
  readonly index: number;
  /** Each button that is down, with the time of its press. */
  readonly down: ReadonlyMap<PadButton, number>;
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
  /** How far a stick must lean to count, from 0 to 1. */
  deadZone: number = USUAL_DEAD_ZONE;
  /** By pad: the axes that have been seen at rest in the middle. Others are triggers or pedals, and are ignored. */
  private readonly centred = new Map<number, Set<number>>();

  constructor(
    private readonly source: () => readonly (Gamepad | null)[],
    /** Is told of each press and release. Returns true for a press that is to be left out of `pressed`. */
    private readonly intercept: (button: PadButton, isDown: boolean) => boolean = (): boolean => false,
  ) {}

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

  private read(gamepad: Gamepad, before: Pad | undefined): Pad {
    const { index, axes, mapping } = gamepad;
    const centred = this.centred.get(index) ?? new Set<number>();
    this.centred.set(index, centred);
    for (const [axis, value] of axes.entries()) {
      if (mapping === "standard" || Math.abs(value) < this.deadZone) centred.add(axis);
    }
    const axis = (number: number): number => (centred.has(number) ? (axes[number] ?? 0) : 0);
    const stickOn = (x: number, y: number): Vector => stick(axis(x), axis(y), this.deadZone);

    const isRaw = mapping !== "standard" && axes.length === RAW_AXES.count;
    const down = isRaw ? rawButtonsDown(gamepad, axis) : buttonsDown(gamepad, PAD_BUTTONS);
    for (const button of before?.down.keys() ?? []) if (!down.includes(button)) this.intercept(button, false);

    // In a layout that is not known, the next two axes may be triggers that pass through the middle.
    const aim = mapping === "standard" ? stickOn(2, 3) : ORIGIN;
    return {
      index,
      down: new Map(down.map((button) => [button, before?.down.get(button) ?? performance.now()])),
      pressed: down.filter((button) => !before?.down.has(button) && !this.intercept(button, true)),
      move: stickOn(0, 1),
      aim: isRaw ? stickOn(RAW_AXES.aimX, RAW_AXES.aimY) : aim,
    };
  }
}

function buttonsDown({ buttons }: Gamepad, layout: readonly (PadButton | null)[]): PadButton[] {
  const isDown = (at: number): boolean => buttons[at]?.pressed || (buttons[at]?.value ?? 0) > PRESS_DEPTH;
  return layout.flatMap((button, at) => (button && isDown(at) ? [button] : []));
}

function rawButtonsDown(gamepad: Gamepad, axis: (number: number) => number): PadButton[] {
  // A trigger runs from -1 to 1, but reads 0 until it is first touched.
  const isPulled = (number: number): boolean => (gamepad.axes[number] ?? 0) > 0;
  const onAxes: readonly (readonly [PadButton, boolean])[] = [
    ["LT", isPulled(RAW_AXES.leftTrigger)],
    ["RT", isPulled(RAW_AXES.rightTrigger)],
    ["Left", axis(RAW_AXES.padX) < -0.5],
    ["Right", axis(RAW_AXES.padX) > 0.5],
    ["Up", axis(RAW_AXES.padY) < -0.5],
    ["Down", axis(RAW_AXES.padY) > 0.5],
  ];
  return [
    ...buttonsDown(gamepad, RAW_BUTTONS),
    ...onAxes.flatMap(([button, isDown]) => (isDown ? button : [])),
  ];
}

/** Asking for the pads is slow, so frames ask only while a search between them finds one. */
export function browserPads(): () => readonly (Gamepad | null)[] {
  const ask = (): (Gamepad | null)[] => {
    try {
      return navigator.getGamepads();
    } catch {
      // The host's Permissions-Policy may forbid pads, and plain HTTP may hide them.
      return [];
    }
  };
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
export function stick(x: number, y: number, deadZone: number = USUAL_DEAD_ZONE): Vector {
  const tilt = length(x, y);
  if (tilt < deadZone) return { x: 0, y: 0 };

  const scale = Math.min(1, (tilt - deadZone) / (0.9 - deadZone)) / tilt;
  return { x: x * scale, y: y * scale };
}
