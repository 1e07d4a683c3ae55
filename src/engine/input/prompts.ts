import type { Prompt } from "#ui/key-caps";
import type { Seat } from "../model/actions";
import { type Control, type ControlScheme, PAUSE, type PadButton } from "./control-scheme";
import type { Device } from "./device";
import { keyName } from "./key-names";

const ARROW_OF: Partial<Record<PadButton, string>> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };
const DIRECTIONS: readonly string[] = ["left", "right", "up", "down"];
const LEFT_THUMB = "Left thumb";
const RIGHT_THUMB = "Right thumb";

export function padButtonName(button: PadButton): string {
  return ARROW_OF[button] ?? button;
}

export function bindingNames(control: Control, device: Device): string[] {
  return device === "pad" ? control.pad.map(padButtonName) : control.keys.map(keyName);
}

/** The one name to give a control in a sentence, on the device in use. */
export function bindingName(scheme: ControlScheme, id: string, seat: Seat, device: Device): string {
  const control = scheme.controls.find((candidate) => candidate.id === id && (candidate.seat ?? 0) === seat);
  if (!control) return id;
  if (device !== "keys" && DIRECTIONS.includes(id))
    return `Stick ${keyName(`Arrow${id[0]?.toUpperCase()}${id.slice(1)}`)}`;
  if (device === "touch") return scheme.touch.buttons?.includes(id) ? touchLabel(control) : "Tap";
  return bindingNames(control, device)[0] ?? "(unbound)";
}

/** The word on a control's touch button. */
export function touchLabel({ label }: Pick<Control, "label">): string {
  return label.split(/[ ,]/)[0] ?? label;
}

/** How to work these controls on a device. Controls with one label share a line. */
export function promptsFor(scheme: ControlScheme, controls: readonly Control[], device: Device): Prompt[] {
  const { touch, sticks, mouse } = scheme;
  const stickPrompts = (left: string, right: string): Prompt[] => [
    [[left], sticks.move],
    ...(sticks.aim ? [[[right], sticks.aim] as const] : []),
  ];

  if (device === "touch") {
    if (touch.drag)
      return [
        [["Drag"], sticks.move],
        [["Hold"], "Fire"],
      ];
    const buttons = controls.filter(({ id }) => touch.buttons?.includes(id));
    return [
      ...(touch.isLeftHanded ? stickPrompts(RIGHT_THUMB, LEFT_THUMB) : stickPrompts(LEFT_THUMB, RIGHT_THUMB)),
      ...(touch.dragging ? [[["Drag"], touch.dragging.label] as const] : []),
      ...(buttons.length > 0 ? [[buttons.map(touchLabel), "Buttons"] as const] : []),
    ];
  }

  const names = new Map<string, Set<string>>();
  for (const control of controls) {
    if (device === "pad" && DIRECTIONS.includes(control.id)) continue;
    const fixed = device === "keys" && control.id === PAUSE.id ? ["Esc"] : [];
    names.set(
      control.label,
      new Set([...(names.get(control.label) ?? fixed), ...bindingNames(control, device)]),
    );
  }
  const bound = [...names]
    .filter(([, caps]) => caps.size > 0)
    .map(([label, caps]): Prompt => [[...caps], label]);

  if (device === "pad") return [...stickPrompts("L stick", "R stick"), ...bound];
  const hasMouse = mouse && controls.some(({ id, seat = 0 }) => seat === 0 && id !== PAUSE.id);
  return hasMouse ? [[["Mouse"], mouse], ...bound] : bound;
}
