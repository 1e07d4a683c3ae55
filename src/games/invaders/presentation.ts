import type { GamePresentation, Result } from "#games/presentation";
import { card } from "./card";
import { CONTROLS } from "./controls";
import { CUSTOM_ROWS, customNote } from "./custom";
import { HELP } from "./help";
import { isLastWave } from "./model/campaign";
import { partnerIn } from "./model/rules";
import type { Invaders } from "./model/state";
import type { Wave } from "./model/wave";
import { invadersCues } from "./view/cues/cues";
import { invadersView } from "./view/view";
import { choices, PRESETS, starts } from "./ways-to-play";

function result(game: Invaders): Result {
  const { winner, waveNumber, firstWave, record, options, rules, setup, cannons } = game;
  const victory = isLastWave(game) ? "Invasion broken" : "The base is safe";
  const waves = firstWave > 1 ? `Waves ${firstWave} to ${waveNumber}` : `Wave ${waveNumber}`;
  const company = partnerIn(setup) === "computer" ? ", with the computer" : "";

  return {
    headline: winner === 0 ? victory : "The base has fallen",
    facts: [
      ["Wave", String(waveNumber)],
      ["Aliens shot", String(record.kills)],
      cannons.length > 1 ? ["Rescues", String(record.rescues)] : ["Best streak", String(record.bestStreak)],
      ["Medals", String(record.medals)],
    ],
    note: options.custom ? customNote(rules) : waves + company,
  };
}

/** While a formation is fought, its march is the music. */
function music({ mothership, bonus, finaleAge }: Invaders): string | null {
  if (finaleAge > 0) return "menu";
  if (bonus) return "duel";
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
  view: invadersView,
  cues: invadersCues,
  music,
  result,
};
