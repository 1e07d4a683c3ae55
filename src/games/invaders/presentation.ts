import type { GamePresentation } from "#games/presentation";
import { card } from "./card";
import { CONTROLS } from "./controls";
import { CUSTOM_ROWS } from "./custom";
import { HELP } from "./help";
import type { Invaders } from "./model/state";
import type { Wave } from "./model/wave";
import { result } from "./result";
import { invadersCues } from "./view/cues/cues";
import { invadersView } from "./view/view";
import { choices, PRESETS, starts } from "./ways-to-play";

/** While a formation is fought, its march is the music. */
function music({ mothership, bonus, finaleAge }: Invaders): string | null {
  if (finaleAge > 0) return "daybreak";
  if (bonus) return "fireflies";
  return mothership && mothership.hull > 0 ? "boss" : null;
}

export const presentation: GamePresentation<Invaders, Wave> = {
  ...card,
  help: HELP,

  presets: PRESETS,
  choices,
  starts,
  options: { heading: "Custom Invaders", rows: CUSTOM_ROWS },

  controls: CONTROLS,
  // Above the formation, in the lane of a UFO that never comes so early.
  controlsCardBottom: 33,
  // Beside the card of a cleared wave, which is when most feats come.
  featNoticeInset: 4,
  view: invadersView,
  cues: invadersCues,
  music,
  result,
};
