import type { ControlScheme } from "#engine/input/control-scheme";
import { KEY_FIRE } from "#engine/model/controller";
import { listedChoices } from "./listed-choices";
import { REROLL } from "./model/player/choice";
import { STEERING } from "./model/player/flight";
import { topSpeedOf } from "./model/player/stats";
import type { Run } from "./model/run";

export const controls: ControlScheme = {
  controls: [
    { id: "up", label: "Forward", keys: ["KeyW", "ArrowUp"], pad: ["Up"] },
    { id: "down", label: "Back", keys: ["KeyS", "ArrowDown"], pad: ["Down"] },
    { id: "left", label: "Left", keys: ["KeyA", "ArrowLeft"], pad: ["Left"] },
    { id: "right", label: "Right", keys: ["KeyD", "ArrowRight"], pad: ["Right"] },
    { id: "fire", label: "Fire", keys: ["Mouse0"], pad: ["RT"] },
    { id: KEY_FIRE, label: "Lock-on fire", keys: ["KeyJ", "KeyZ"], pad: [] },
    { id: "teleport", label: "Teleport", keys: ["Mouse2", "KeyE"], pad: ["RB"] },
    { id: "focus", label: "Focus", keys: ["Space"], pad: ["LT"], isHeld: true },
    { id: "bomb", label: "Bomb", keys: ["KeyQ"], pad: ["LB"] },
    { id: "steering", label: "Switch steering", keys: ["KeyT"], pad: [], cyclesOption: STEERING.option },
    { id: "card-1", label: "First upgrade", keys: ["Digit1", "Numpad1"], pad: ["X"], minor: true },
    { id: "card-2", label: "Second upgrade", keys: ["Digit2", "Numpad2"], pad: ["Y"], minor: true },
    { id: "card-3", label: "Third upgrade", keys: ["Digit3", "Numpad3"], pad: ["B"], minor: true },
    { id: REROLL, label: "Reroll the upgrades", keys: ["KeyR"], pad: ["Back"], minor: true },
    { id: "confirm", label: "Marked upgrade", keys: ["Enter"], pad: ["A"], minor: true },
  ],
  mouse: "Aim",
  sticks: { move: "Fly", aim: "Aim and fire" },
  touch: {
    sticks: ["move", "aim"],
    buttons: ["teleport", "bomb", "focus"],
    // An arena stands still, so the ship may be anywhere on the screen, and a stick would keep a thumb over it.
    dragging: {
      label: "Fly in boss fights",
      speed: ({ fight, ship }: Run): number => (fight ? topSpeedOf(ship) : 0),
    },
    choices: listedChoices,
  },
};
