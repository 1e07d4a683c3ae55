// Capsules that are sent down for nothing, to a cannon in need.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { MIDDLE, UFO_LANE } from "../field";
import type { Invaders } from "../state";
import { nearestCannon } from "./cannon";
import { dropCapsule } from "./power-ups";

/** A wave in which no capsule has fallen by now gets one for nothing. */
const SUPPLY_TICKS: number = seconds(10);
/** The last few aliens outrun a beginner's aim. Once they are this low, seekers are sent down this often. */
const STRAGGLERS = { most: 5, y: 150, everyTicks: seconds(2) } as const;

export function dropSupply(game: Invaders): void {
  if (!game.rules.hasCapsules || game.truce > 0 || game.intermission !== null) return;

  const age = game.tick - game.startedAt;
  const isRelief = age % STRAGGLERS.everyTicks === 0 && needsSeekers(game);
  if (!isRelief && (game.report.capsules > 0 || age < SUPPLY_TICKS)) return;

  const at = { x: nearestCannon(game, MIDDLE).x, y: isRelief ? STRAGGLERS.y : UFO_LANE };
  dropCapsule(game, at, isRelief ? "seeker" : undefined);
  emit(game, "supply-dropped", at);
}

function needsSeekers({ aliens, block, mothership, capsules, cannons }: Invaders): boolean {
  const isUnarmed = capsules.length === 0 && cannons.every(({ weapon }) => weapon === null);
  const areFew = aliens.length <= STRAGGLERS.most && !mothership;
  return isUnarmed && areFew && aliens.some(({ slot }) => block.y + slot.y > STRAGGLERS.y);
}
