import type { ControlScheme } from "#engine/input/control-scheme";

export const CONTROLS: ControlScheme = {
  controls: [
    { id: "left", label: "Left", people: 1, keys: ["ArrowLeft", "KeyA"], pad: ["Left"] },
    { id: "right", label: "Right", people: 1, keys: ["ArrowRight", "KeyD"], pad: ["Right"] },
    { id: "fire", label: "Fire", people: 1, keys: ["Space", "Mouse0", "Mouse2"], pad: ["A", "RT"] },

    { id: "left", label: "Left", people: 2, seat: 0, keys: ["ArrowLeft"], pad: ["Left"] },
    { id: "right", label: "Right", people: 2, seat: 0, keys: ["ArrowRight"], pad: ["Right"] },
    { id: "fire", label: "Fire", people: 2, seat: 0, keys: ["ArrowUp", "Space", "Mouse0"], pad: ["A", "RT"] },
    { id: "left", label: "Left", people: 2, seat: 1, keys: ["KeyA"], pad: ["Left"] },
    { id: "right", label: "Right", people: 2, seat: 1, keys: ["KeyD"], pad: ["Right"] },
    { id: "fire", label: "Fire", people: 2, seat: 1, keys: ["KeyW", "KeyS"], pad: ["A", "RT"] },
  ],
  mouse: "Move",
  sticks: { move: "Move" },
  touch: { drag: true, isSideBySide: true },
  seatNames: ["Cyan", "Amber"],
};
