import { type ControlScheme, controlsOf, PAUSE } from "#engine/input/control-scheme";
import { DEVICES, type Device } from "#engine/input/device";
import { bindingName, bindingNames, promptsFor } from "#engine/input/prompts";
import type { Seat } from "#engine/model/actions";
import type { Match } from "#games/match";
import { nameAt } from "#games/seat-names";
import { div, span } from "#ui/element";
import { prompt } from "#ui/key-caps";

/** Which part of a shared device is each seat's. */
const SHARES: Readonly<Record<Device, readonly [string, string]>> = {
  keys: ["", ""],
  pad: [", pad 1", ", pad 2"],
  touch: [", bottom", ", top"],
};
const SIDES: readonly [string, string] = [", right", ", left"];

function seatName(scheme: ControlScheme, seat: Seat, device: Device, suffix = ""): HTMLElement {
  const shares = device === "touch" && scheme.touch.isSideBySide ? SIDES : SHARES[device];
  return span(`seat seat-${seat}`, scheme.seatNames?.[seat], shares[seat], suffix);
}

/** One seat's name and controls, in a game for two. */
export function seatControls(scheme: ControlScheme, seat: Seat, device: Device): HTMLElement[] {
  return [
    seatName(scheme, seat, device, device === "touch" ? " half" : ""),
    ...promptsFor(scheme, controlsOf(scheme, seat), device).map(prompt),
  ];
}

/** The controls, shown over the first seconds of a game and on Pause. The page picks the part for the device in use. */
export function controlsCard(scheme: ControlScheme, match: Match): HTMLElement {
  const { people } = match;
  const main: ControlScheme = {
    ...scheme,
    seatNames: [nameAt(match, 0), nameAt(match, 1)],
    controls: scheme.controls.filter(({ id, minor, isCheat }) => !minor && !isCheat && id !== PAUSE.id),
  };
  const cheats = scheme.controls.filter(({ isCheat }) => isCheat);

  const rowsFor = (device: Device): HTMLElement[] => {
    if (device === "touch") return touchRows(main, people);
    if (people < 2) return [div("line", ...promptsFor(main, main.controls, device).map(prompt))];
    return ([1, 0] as const).map((seat) => div("line", ...seatControls(main, seat, device)));
  };
  // One prompt for them all: Help says what each does.
  const cheatsFor = (device: Device): HTMLElement | false => {
    const caps = cheats.flatMap((cheat) => bindingNames(cheat, device));
    return (
      device !== "touch" &&
      caps.length > 0 &&
      div("line of-cheats", prompt([caps, "Cheats: the match will not count"]))
    );
  };
  return div(
    "controls-card",
    ...DEVICES.map((device) => div(`panel for-${device}`, ...rowsFor(device), cheatsFor(device))),
  );
}

/** The buttons have their names on them, and both seats touch alike. */
function touchRows(scheme: ControlScheme, people: number): HTMLElement[] {
  const prompts = promptsFor(scheme, [], "touch").map(prompt);
  if (scheme.touch.dragging)
    return [div("line of-sticks", ...prompts.slice(0, -1)), div("line", prompts.at(-1))];

  const line = div("line", ...prompts);
  return people < 2
    ? [line]
    : [div("line", seatName(scheme, 1, "touch"), seatName(scheme, 0, "touch")), line];
}

/** Stands in for the controls while the autopilot plays. */
export function autopilotCard(scheme: ControlScheme): HTMLElement[] {
  const panel = (device: Device, pause: string): HTMLElement =>
    div(`panel for-${device}`, div("line", prompt([["→"], "Hold for faster"]), prompt([[pause], "Pause"])));

  return [
    div("watching blink", "Autopilot"),
    div("controls-card", panel("keys", "Esc"), panel("pad", bindingName(scheme, PAUSE.id, 0, "pad"))),
  ];
}
