// The words of the cards that are open, for a screen on which the cards themselves are too small to read.

import type { ListedChoice } from "#engine/input/control-scheme";
import type { Box } from "#engine/physics/vector";
import { HABITS } from "./help";
import { BOSSES } from "./model/bosses";
import { isFort } from "./model/enemies/enemy-kinds";
import { HAZARDS } from "./model/hazards/hazard-kinds";
import { hasEvolved } from "./model/player/build";
import { CARDS, REROLL_BUTTON } from "./model/player/choice";
import { has, type Ship } from "./model/player/ship";
import { recipeOf, UPGRADES, type UpgradeName } from "./model/player/upgrades";
import { FORK_CARDS } from "./model/route/fork";
import { currentLeg } from "./model/route/route";
import type { Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";
import { tagOf } from "./view/hud/card-face";
import { OPEN_SPACE } from "./view/hud/fork-cards";

export function listedChoices(run: Run): ListedChoice[] {
  const { route, choice, ship } = run;
  if (route.fork) return currentLeg(run).map(([, table], at) => sectorChoice(table, FORK_CARDS[at] as Box));
  if (!choice) return [];

  const offers = choice.offers.map((name, at) => upgradeChoice(name, ship, CARDS[at] as Box));
  const reroll = { box: REROLL_BUTTON, title: `Reroll ×${ship.rerolls}`, lines: [] };
  return ship.rerolls > 0 ? [...offers, reroll] : offers;
}

function sectorChoice({ name, boss, hazard, mix }: SectorTable, box: Box): ListedChoice {
  const { title, text } = hazard ? HAZARDS[hazard] : OPEN_SPACE;
  const enemy = mix[0]?.enemy;
  return {
    box,
    title: name,
    lines: [
      ["trouble", `Boss: ${BOSSES[boss].title}`],
      ["plain", `${title}: ${text}`],
      ["hint", enemy && !isFort(enemy) ? `${enemy}: ${HABITS[enemy]}` : undefined],
    ],
  };
}

function upgradeChoice(name: UpgradeName, ship: Ship, box: Box): ListedChoice {
  const { title, text, gain, price } = UPGRADES[name];
  const partner = hasEvolved(ship, name) ? undefined : recipeOf(name)?.partner;
  return {
    box,
    title: `${title} · ${tagOf(ship, name)}`,
    lines: [
      ["plain", text],
      ["gain", gain],
      ["trouble", price],
      [
        partner && has(ship, partner) ? "gain" : "hint",
        partner && `Evolves with full ${UPGRADES[partner].title}`,
      ],
    ],
  };
}
