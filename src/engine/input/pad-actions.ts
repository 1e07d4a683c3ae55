import type { Seat } from "../model/actions";
import type { ActionQueue, Holder } from "./action-queue";
import { type Control, type ControlScheme, controlsOf, PAD_BUTTONS, type PadButton } from "./control-scheme";
import { type Pad, seatOfPad } from "./gamepads";

/** Call once a frame. */
export function readPads(pads: readonly Pad[], scheme: ControlScheme, queue: ActionQueue): void {
  for (const [place, pad] of pads.entries()) {
    const seat = seatAt(place, queue);

    for (const button of pad.pressed)
      queue.press(nameOf(pad, button), controlsOnButton(scheme, seat, button));
    for (const button of PAD_BUTTONS) if (!pad.down.has(button)) queue.release(nameOf(pad, button));

    queue.tilt(nameOf(pad), seat, "move", pad.move);
    queue.tilt(nameOf(pad), seat, "aim", pad.aim);
  }
}

export function padHolders(pads: readonly Pad[], scheme: ControlScheme, queue: ActionQueue): Holder[] {
  return pads.flatMap((pad, place) =>
    [...pad.down].map(([button, since]) => ({
      name: nameOf(pad, button),
      controls: controlsOnButton(scheme, seatAt(place, queue), button),
      since,
    })),
  );
}

function seatAt(place: number, { people }: ActionQueue): Seat {
  return people === 2 ? seatOfPad(place) : 0;
}

function nameOf({ index }: Pad, button?: PadButton): string {
  return `Pad${index}${button ?? ""}`;
}

function controlsOnButton(scheme: ControlScheme, seat: Seat, button: PadButton): Control[] {
  return controlsOf(scheme, seat).filter(({ pad }) => pad.includes(button));
}
