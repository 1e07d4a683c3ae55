// One cannon's part of the HUD: its multiplier, and its run of a colour or the weapon that it has.

import type { Colour } from "#engine/art/palette";
import type { Painter } from "#engine/render/painter";
import type { Cannon } from "../model/defence/cannon";
import { CAPSULE_SHEETS } from "../model/defence/power-ups";
import type { Weapon } from "../model/defence/weapons";
import { SPECIES } from "../model/fleet/species";
import { type Chain, COLOUR_RUN, HITS_PER_STEP, TOP_MULTIPLIER } from "../model/scoring/chain";
import { POWER_UP_NAMES } from "./power-up-names";

/** The alien of each weapon's colour, in small. */
const TOKENS: Readonly<Record<Weapon, string>> = {
  rapid: "invaders/token-squid",
  spread: "invaders/token-crab",
  lance: "invaders/token-octopus",
  seeker: "invaders/token-diver",
};
const HEAT: readonly Colour[] = [
  "steelLight",
  "cyanLight",
  "cyan",
  "green",
  "greenLight",
  "amberLight",
  "amber",
  "white",
];
/** From the panel's left, in pixels. */
const PIPS_LEFT = 26;
const RUN_LEFT = 40;
const TOKEN_PITCH = 14;

export function multiplierColour(multiplier: number): Colour {
  return HEAT[multiplier - 1] ?? "white";
}

/** It is 14 pixels high. */
export function drawChainPanel(painter: Painter, { chain, weapon }: Cannon, left: number, top: number): void {
  const colour = multiplierColour(chain.multiplier);
  painter.text(`×${chain.multiplier}`, left, top, { scale: 2, colour });
  for (let pip = 0; pip < HITS_PER_STEP; pip++) {
    const isLit = pip < chain.hits || chain.multiplier === TOP_MULTIPLIER;
    painter.rect(left + PIPS_LEFT, top + 10 - pip * 5, 5, 4, isLit ? colour : "spaceLight");
  }

  if (weapon === null) drawColourRun(painter, chain, left + RUN_LEFT, top);
  else {
    painter.sprite(CAPSULE_SHEETS[weapon.kind], left + RUN_LEFT + 8, top + 7);
    painter.text(POWER_UP_NAMES[weapon.kind], left + RUN_LEFT + 20, top + 4, { colour: "amberLight" });
  }
}

/** Four boxes, which lead to the capsule that they would drop. */
function drawColourRun(painter: Painter, { colour: run }: Chain, left: number, top: number): void {
  const prize = run.of && SPECIES[run.of].weapon;

  for (let place = 0; place < COLOUR_RUN; place++) {
    const x = left + place * TOKEN_PITCH;
    painter.panel(x, top, 13, 14, place < run.count ? "steel" : "spaceLight");
    if (prize && place < run.count) painter.tile(TOKENS[prize], x + 2, top + 3);
  }
  if (!prize) return;

  const end = left + COLOUR_RUN * TOKEN_PITCH;
  painter.text("→", end + 2, top + 4, { colour: "steel" });
  painter.sprite(CAPSULE_SHEETS[prize], end + 19, top + 7, { alpha: 0.4 + run.count / COLOUR_RUN / 2 });
}
