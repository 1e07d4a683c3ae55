import type { Control, ControlScheme } from "#engine/input/control-scheme";
import { FACE_DOWN, FACE_UP, RESET } from "./model/cheats";
import { BOTTOM, TOP } from "./model/field";
import { COLOUR_NAMES } from "./view/names";

const KEYS: readonly Control[] = [
  { id: "left", label: "Left", seat: BOTTOM, keys: ["ArrowLeft"], pad: ["Left"] },
  { id: "right", label: "Right", seat: BOTTOM, keys: ["ArrowRight"], pad: ["Right"] },
  {
    id: "fire",
    label: "Fire",
    seat: BOTTOM,
    keys: ["ArrowDown", "ArrowUp", "Mouse0"],
    pad: ["A", "RT"],
  },
  { id: "left", label: "Left", seat: TOP, keys: ["KeyA"], pad: ["Left"] },
  { id: "right", label: "Right", seat: TOP, keys: ["KeyD"], pad: ["Right"] },
  // Space lies under this hand's thumb, and is the first key that someone playing alone tries.
  { id: "fire", label: "Fire", seat: TOP, keys: ["KeyS", "KeyW", "Space"], pad: ["A", "RT"] },
  ...(
    [
      [FACE_DOWN, "KeyJ"],
      [RESET, "KeyK"],
      [FACE_UP, "KeyL"],
    ] as const
  ).map(([cheat, key]) => ({
    id: cheat.control,
    label: `Cheat: ${cheat.label.toLowerCase()}`,
    keys: [key],
    pad: [],
    isCheat: true,
  })),
];

export const CONTROLS: ControlScheme = {
  controls: KEYS,
  mouse: "Move",
  sticks: { move: "Move" },
  touch: { drag: true },
  seatNames: COLOUR_NAMES,
};
