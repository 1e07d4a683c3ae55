import type { ActionQueue } from "./action-queue";
import { type ControlScheme, controlsOf, PAD_BUTTONS } from "./control-scheme";
import { type Pad, seatOfPad } from "./gamepads";

/** Call once a frame. */
export function readPads(pads: readonly Pad[], scheme: ControlScheme, queue: ActionQueue): void {
  for (const [place, pad] of pads.entries()) {
    const seat = queue.people === 2 ? seatOfPad(place) : 0;
    const device = `Pad${pad.index}`;
    const controls = controlsOf(scheme, seat);

    for (const button of pad.pressed) {
      queue.press(
        device + button,
        controls.filter((control) => control.pad.includes(button)),
      );
    }
    for (const button of PAD_BUTTONS) if (!pad.down.has(button)) queue.release(device + button);

    queue.tilt(device, seat, "move", pad.move);
    queue.tilt(device, seat, "aim", pad.aim);
  }
}
