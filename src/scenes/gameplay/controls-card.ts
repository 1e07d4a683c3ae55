import type { Play } from "../../games/play";
import { type ControlScheme, controlsOf, PAUSE } from "../../input/control-scheme";
import { DEVICES, type Device } from "../../input/device";
import { promptsFor } from "../../input/prompts";
import { div, span } from "../../ui/element";
import { prompt } from "../../ui/key-caps";

/** The controls, shown over the first seconds of a game. The page picks the part for the device in use. */
export function controlsCard(scheme: ControlScheme, { people }: Play): HTMLElement {
  const main = { ...scheme, controls: scheme.controls.filter(({ id, minor }) => !minor && id !== PAUSE.id) };

  const rowsFor = (device: Device): HTMLElement[] => {
    if (people < 2) return [div("line", ...promptsFor(main, main.controls, device).map(prompt))];
    return ([1, 0] as const).map((seat) =>
      div(
        "line",
        span(`seat seat-${seat}`, scheme.seatNames?.[seat]),
        ...promptsFor(main, controlsOf(main, seat), device).map(prompt),
      ),
    );
  };
  return div("controls-card", ...DEVICES.map((device) => div(`panel for-${device}`, ...rowsFor(device))));
}

/** Stands in for the controls while a replay or the autopilot plays. */
export function watchingCard(isReplay: boolean): HTMLElement[] {
  const panel = (device: Device, pause: string): HTMLElement =>
    div(
      `panel for-${device}`,
      div("line", prompt([["→"], "Hold for faster"]), prompt([[pause], isReplay ? "Back" : "Pause"])),
    );

  return [
    div("watching blink", isReplay ? "Replay" : "Autopilot"),
    div("controls-card", panel("keys", "Esc"), panel("pad", "Start")),
  ];
}
