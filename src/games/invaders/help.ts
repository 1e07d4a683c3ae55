import type { Help } from "#games/presentation";
import { CAPSULE_SHEETS, type PowerUp } from "./model/defence/power-ups";
import { DIVING_BONUS, SPECIES, type Species } from "./model/fleet/aliens";
import { UFO_POINTS } from "./model/fleet/ufo";
import { POD_POINTS } from "./model/mothership/damage";
import { BULLETS } from "./model/projectiles";
import { POWER_UP_NAMES } from "./view/power-up-names";

type Thing = Help["things"][number];

function alien(species: Species, name: string, more = ""): Thing {
  const { sheets, points } = SPECIES[species];
  return { sheet: sheets.at(-1) as string, name, note: `${points} points${more}` };
}

function powerUp(kind: PowerUp, note: string): Thing {
  return { sheet: CAPSULE_SHEETS[kind], name: POWER_UP_NAMES[kind], note };
}

export const HELP: Help = {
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
