import type { Control } from "#engine/input/control-scheme";
import type { GamePresentation, Start } from "#games/presentation";
import { card } from "./card";
import { HELP } from "./help";
import { FACE_DOWN, FACE_UP, RESET } from "./model/cheats";
import { BOTTOM, TOP } from "./model/field";
import { ladderRival } from "./model/ladder";
import type { Duel, DuelLevel } from "./model/state";
import { LADDER_PAGE, PRESETS, prepare, starts } from "./presets";
import { result } from "./result";
import { duelCues } from "./view/cues";
import { COLOUR_NAMES } from "./view/names";
import { duelUpright } from "./view/upright";
import { duelView } from "./view/view";

const CONTROLS: readonly Control[] = [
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
  { id: "fire", label: "Fire", seat: TOP, keys: ["KeyS", "KeyW"], pad: ["A", "RT"] },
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

export const presentation: GamePresentation<Duel, DuelLevel> = {
  ...card,
  help: HELP,

  presets: PRESETS,
  starts,
  prepare,
  returnsTo: ({ setup }: Duel): Start | undefined => ladderRival(setup) && LADDER_PAGE,

  controls: {
    controls: CONTROLS,
    mouse: "Move",
    sticks: { move: "Move" },
    touch: { drag: true },
    seatNames: COLOUR_NAMES,
  },
  controlsCardBottom: 306,
  controlsCardSeconds: 4,
  view: duelView,
  upright: duelUpright,
  cues: duelCues,
  music: ({ setup }: Duel): string => (ladderRival(setup) === "nox" ? "boss" : "duel"),
  result,
};
