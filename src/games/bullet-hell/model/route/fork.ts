import { STAGE_WIDTH } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Box, Vector } from "#engine/physics/vector";
import { cardControlAt, dealCards, type Hand, pickCard } from "../card-hand";
import type { Run } from "../run";
import { currentLeg, type NamedSector } from "./route";

/** Where the two sectors' cards lie on the stage. */
export const FORK_CARDS: readonly Box[] = [-1, 1].map((side) => ({
  x: STAGE_WIDTH / 2 + side * 146 - 136,
  y: 54,
  width: 272,
  height: 244,
}));

/** The choice between the two sectors of a leg. The world stands still while it is open. */
export type Fork = Hand;

export function openFork(run: Run, selected: number): void {
  run.route.fork = dealCards(run, selected);
  emit(run, "fork-opened", run.ship);
}

/** The sector that is chosen in this tick, if one is. */
export function chosenSector(run: Run, fork: Fork): NamedSector | undefined {
  return currentLeg(run)[pickCard(run, fork, FORK_CARDS)];
}

export function forkControlAt({ route }: Run, point: Vector): string | undefined {
  return route.fork ? cardControlAt(route.fork, FORK_CARDS, point) : undefined;
}
