import { difficultyPresets, type GamePresentation, type Result } from "#games/presentation";
import { CUSTOM_ROWS, customNote } from "./custom";
import { HELP } from "./help";
import { isLastWave } from "./model/campaign";
import type { Invaders } from "./model/state";
import type { Wave } from "./model/wave";
import { invadersCues } from "./view/cues";
import { drawPoster } from "./view/poster";
import { invadersView } from "./view/view";

function result(game: Invaders): Result {
  const { winner, waveNumber, record, options, rules } = game;
  const victory = isLastWave(game) ? "Invasion broken" : "The base is safe";

  return {
    headline: winner === 0 ? victory : "The base has fallen",
    facts: [
      ["Wave", String(waveNumber)],
      ["Aliens shot", String(record.kills)],
      ["Best streak", String(record.bestStreak)],
      ["Medals", String(record.medals)],
    ],
    note: options.custom ? customNote(rules) : `Wave ${waveNumber}`,
  };
}

export const presentation: GamePresentation<Invaders, Wave> = {
  title: "Invaders",
  tagline: "Hold the Moon against the marching horde.",
  poster: drawPoster,
  help: HELP,

  presets: [
    ...difficultyPresets({
      rogue: "Slow bullets, and a shield each wave. Clear three waves to win.",
      classic: "Three lives, one shot at a time, and no end to the waves.",
      master: "Two lives, no bunkers, a longer stride and faster fire.",
      inhuman: "One life, no bunkers, a hail of fire. Shoot as much as you like.",
    }),
    {
      id: "custom",
      label: "Custom",
      hint: "Classic, with the rules that you set in Options.",
      difficulty: "classic",
      options: { custom: true },
    },
  ],
  options: { heading: "Custom Invaders", rows: CUSTOM_ROWS },

  controls: {
    controls: [
      { id: "left", label: "Left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"] },
      { id: "right", label: "Right", keys: ["ArrowRight", "KeyD"], pad: ["Right"] },
      { id: "fire", label: "Fire", keys: ["Space", "Mouse0", "Mouse2"], pad: ["A", "RT"] },
    ],
    mouse: "Move",
    sticks: { move: "Move" },
    touch: { drag: true },
  },
  // Above the formation, in the lane of a UFO that never comes so early.
  controlsCardBottom: 33,
  view: invadersView,
  cues: invadersCues,
  // Until a mothership comes, the march is the music.
  music: ({ mothership }: Invaders): string | null => (mothership && mothership.hull > 0 ? "boss" : null),
  result,
};
