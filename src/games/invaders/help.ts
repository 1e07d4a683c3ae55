import type { Help } from "#games/presentation";
import { BONUS_GOAL } from "./model/bonus-round";
import { CAPSULE_SHEETS, type PowerUp } from "./model/defence/power-ups";
import { FLYING_BONUS } from "./model/fleet/kills";
import { SPECIES, type Species, speciesSheet } from "./model/fleet/species";
import { UFO_POINTS } from "./model/fleet/ufo";
import { POD_POINTS } from "./model/mothership/damage";
import { BULLETS, SHOTS } from "./model/projectiles";
import { POWER_UP_NAMES } from "./view/power-up-names";

type Thing = Help["things"][number];

function alien(species: Species, name: string, note: string): Thing {
  return {
    group: "Aliens",
    sheet: speciesSheet(species),
    name: `${name}, ${SPECIES[species].points} points`,
    note,
  };
}

function powerUp(kind: PowerUp, note: string): Thing {
  return { group: "Capsules and weapons", sheet: CAPSULE_SHEETS[kind], name: POWER_UP_NAMES[kind], note };
}

export const HELP: Help = {
  goal: "Shoot every alien before one lands. Three hits in a row raise your multiplier, and a miss lowers it. Four of a colour in a row drop a weapon. Whole columns and rows pay, and a full gauge sets off overdrive.",
  things: [
    alien("squid", "Squid", "Four in a row: Rapid fire"),
    alien("crab", "Crab", "Four in a row: Spread"),
    alien("octopus", "Octopus", "Four in a row: Lance"),
    alien("diver", "Diver", `${SPECIES.diver.points * FLYING_BONUS} in flight. Drops Seeker`),
    alien("armoured", "Armoured", "Takes two hits"),
    alien("bomb", "Bomb", "Takes its neighbours too"),
    alien("bearer", "Shield bearer", "Covers those beside and above"),
    alien("splitter", "Splitter", "Leaves two mites"),
    alien("mite", "Mite", "Small, and it dives"),
    alien("mirror", "Mirror", "While shut, sends shots back"),
    alien("sniper", "Sniper", "Fires along its red sight"),
    alien("healer", "Healer", "Brings back the fallen"),
    { group: "Ships", sheet: "invaders/ufo", name: "UFO", note: `${UFO_POINTS} points` },
    { sheet: "invaders/ufo-golden", name: "Golden UFO", note: "Opens a bonus round" },
    { sheet: speciesSheet("firefly"), name: "Firefly", note: `Hit ${BONUS_GOAL} for a life or a shield` },
    { sheet: "invaders/pod", name: "Mothership's pod", note: `${POD_POINTS} points. Shoot these first` },
    { sheet: "invaders/core", name: "Mothership's eye", note: "Hits count double" },
    { sheet: "invaders/facet", name: "The Prism's mirror", note: "Fire through the gaps" },
    { group: "Their fire", sheet: BULLETS.slower.sheet, name: "Slower bullet", note: "Easy to shoot down" },
    { sheet: BULLETS.faster.sheet, name: "Faster bullet", note: "Aimed ahead of you" },
    { sheet: BULLETS.powerful.sheet, name: "Powerful bullet", note: "Wrecks bunkers" },
    powerUp("rapid", "No waiting between shots"),
    powerUp("spread", "Three shots at once"),
    powerUp("lance", "Pierces a whole column"),
    powerUp("seeker", "Shots that find their own way"),
    powerUp("shield", "Takes one hit for you"),
    powerUp("repair", "Rebuilds the bunkers"),
    { sheet: SHOTS.flare.sheet, name: "Overdrive", note: "No shield or mirror stops it" },
    { group: "Two cannons", sheet: SHOTS.nova.sheet, name: "Nova", note: "Shots that meet make a bomb" },
    { sheet: "invaders/cannon-wreck", name: "A fallen partner", note: "Drive there to save a life" },
  ],
};
