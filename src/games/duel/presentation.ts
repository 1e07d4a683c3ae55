import type { GamePresentation, Start } from "#games/presentation";
import { card } from "./card";
import { CONTROLS } from "./controls";
import { HELP } from "./help";
import { ladderRival } from "./model/ladder";
import type { Duel, DuelLevel } from "./model/state";
import { LADDER_PAGE, PRESETS, prepare, starts } from "./presets";
import { result, trophies } from "./result";
import { duelCues } from "./view/cues";
import { duelUpright } from "./view/upright";
import { duelView } from "./view/view";

/** A last life has a tune of its own, unless it is the only one. */
function music({ setup, ships, phase }: Duel): string {
  if (ladderRival(setup) === "nox") return "boss";
  const isMatchPoint = ships.some(({ lives, livesLost }) => lives <= 1 && livesLost > 0);
  return isMatchPoint && phase !== "scoreboard" ? "showdown" : "duel";
}

export const presentation: GamePresentation<Duel, DuelLevel> = {
  ...card,
  help: HELP,

  presets: PRESETS,
  starts,
  prepare,
  returnsTo: ({ setup }: Duel): Start | undefined => ladderRival(setup) && LADDER_PAGE,

  controls: CONTROLS,
  // Above the near player's card, as it is a little wider than the field.
  controlsCardBottom: 272,
  controlsCardSeconds: 3,
  view: duelView,
  upright: duelUpright,
  cues: duelCues,
  music,
  loadout: trophies,
  result,
};
