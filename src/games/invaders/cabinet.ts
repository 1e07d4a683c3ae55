import { DIVING_BONUS, SPECIES, type Species } from "../../model/modes/invaders/aliens";
import { POD_POINTS } from "../../model/modes/invaders/mothership";
import { CAPSULE_SHEETS, type PowerUp } from "../../model/modes/invaders/power-ups";
import { BULLETS } from "../../model/modes/invaders/projectiles";
import { CUSTOM_DEFAULTS } from "../../model/modes/invaders/rules";
import type { Invaders } from "../../model/modes/invaders/state";
import { UFO_POINTS } from "../../model/modes/invaders/ufo";
import type { Wave } from "../../model/modes/invaders/wave";
import { invadersCues } from "../../render/invaders/cues";
import { drawPoster } from "../../render/invaders/poster";
import { POWER_UP_NAMES } from "../../render/invaders/power-up-names";
import { invadersView } from "../../render/invaders/view";
import { type Cabinet, difficultyRanks, type Help, type OptionRow, type Result } from "../cabinet";

type Thing = Help["things"][number];

function alien(species: Species, name: string, more = ""): Thing {
  const { sheets, points } = SPECIES[species];
  return { sheet: sheets.at(-1) as string, name, note: `${points} points${more}` };
}

function powerUp(kind: PowerUp, note: string): Thing {
  return { sheet: CAPSULE_SHEETS[kind], name: POWER_UP_NAMES[kind], note };
}

const HELP: Help = {
  goal: "Shoot every alien before one lands. They aim where you stand, or where you are heading, so keep changing your mind. Hide behind bunkers, shoot bullets down and catch the gold capsules. A lost life costs points.",
  things: [
    alien("squid", "Squid"),
    alien("crab", "Crab"),
    alien("octopus", "Octopus"),
    alien("armoured", "Armoured", ", takes two hits"),
    alien("diver", "Diver", `, ${SPECIES.diver.points * DIVING_BONUS} in flight`),
    { sheet: "invaders/ufo", name: "UFO", note: `${UFO_POINTS} points` },
    { sheet: "invaders/pod", name: "Mothership's pod", note: `${POD_POINTS} points. Shoot these first` },
    { sheet: "invaders/core", name: "Mothership's eye", note: "Hits count double" },
    { sheet: BULLETS.slower.sheet, name: "Slower bullet", note: "Easy to shoot down" },
    { sheet: BULLETS.faster.sheet, name: "Faster bullet", note: "Aimed ahead of you" },
    { sheet: BULLETS.powerful.sheet, name: "Powerful bullet", note: "Wrecks bunkers" },
    powerUp("rapid", "No waiting between shots"),
    powerUp("spread", "Three shots at once"),
    powerUp("lance", "Pierces a whole column"),
    powerUp("shield", "Takes one hit for you"),
    powerUp("repair", "Rebuilds the bunkers"),
  ],
};

function customRow(
  id: keyof typeof CUSTOM_DEFAULTS,
  label: string,
  choices: OptionRow["choices"],
): OptionRow {
  return { id, label, choices, initial: CUSTOM_DEFAULTS[id] };
}

function figures(values: readonly number[], unit = ""): OptionRow["choices"] {
  return values.map((value) => [value, `${value}${unit}`]);
}

const CUSTOM_ROWS: readonly OptionRow[] = [
  customRow("customShots", "Your shots in flight", figures([1, 2, 3, 4])),
  customRow("customBullets", "Enemy bullets", figures([1, 2, 3, 4, 5, 6])),
  customRow("customFirePercent", "Enemy rate of fire", figures([20, 40, 60, 80, 100], "%")),
  customRow("customLives", "Lives", figures([1, 2, 3, 4, 5, 9])),
  customRow("customBunkers", "Bunkers", [
    ["slices", "Slices"],
    ["bricks", "Bricks"],
    ["by-wave", "By wave"],
    ["none", "None"],
  ]),
];

function result({ winner, waveNumber, record, options, rules }: Invaders): Result {
  const { shotsInFlight, bulletsInFlight, fireChance, lives, bunkers } = rules;
  const settings = `${shotsInFlight}v${bulletsInFlight} ${Math.round(fireChance * 100)}% ${lives} ${lives === 1 ? "life" : "lives"} ${bunkers}`;

  return {
    headline: winner === 0 ? "The Moon is safe" : "The base has fallen",
    facts: [
      ["Wave", String(waveNumber)],
      ["Aliens shot", String(record.kills)],
      ["UFOs shot", String(record.ufos)],
    ],
    note: options.custom ? settings : `Wave ${waveNumber}`,
  };
}

export const cabinet: Cabinet<Invaders, Wave> = {
  title: "Invaders",
  tagline: "Hold the Moon against the marching horde.",
  poster: drawPoster,
  help: HELP,

  ranks: [
    ...difficultyRanks({
      rogue: "Slow bullets, three lives. Clear three waves to win.",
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
  view: invadersView,
  cues: invadersCues,
  // Until a mothership comes, the march is the music.
  music: ({ mothership }: Invaders): string | null => (mothership && mothership.hull > 0 ? "boss" : null),
  result,
};
