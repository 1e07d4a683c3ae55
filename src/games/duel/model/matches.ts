// A game is one match, or a set of them over changing grids, with a scoreboard between.

import type { Seat } from "#engine/model/actions";
import { wasPressed } from "#engine/model/controller";
import type { Levels } from "#engine/model/mode";
import { Random } from "#engine/model/random";
import type { GameSetup } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { BOTTOM, CENTRE, rivalOf, TOP } from "./field";
import { HOMES, ladderRival, milestoneOf } from "./ladder";
import { enter, startRound } from "./rounds";
import type { Duel, DuelLevel, MatchRecord, MatchSet, NamedGrid } from "./state";
import { startingLives } from "./variants/variants";

export const STANDARD_LEVEL = "standard";
export const MOST_WINS = 5;

export const SCOREBOARD_TICKS: number = seconds(12);
/** A press before this is still one of the fight's. */
export const SCOREBOARD_DEAF_TICKS: number = seconds(1.2);

export function isForTwo({ options }: GameSetup): boolean {
  return options.players === 2;
}

function firstGrid(setup: GameSetup): string {
  const rival = ladderRival(setup);
  return setup.level ?? (rival ? HOMES[rival].grid : STANDARD_LEVEL);
}

/** The chosen grid, and then the others in an order that the seed decides. */
export function gridsFor(setup: GameSetup, levels: Levels<DuelLevel>): NamedGrid[] {
  const left = [...levels];
  const grids = left.splice(Math.max(0, [...levels.keys()].indexOf(firstGrid(setup))), 1);

  const random = new Random(`${setup.seed}, grids`);
  while (left.length > 0) grids.push(...left.splice(random.below(left.length), 1));
  return grids;
}

export function gridOfMatch({ grids }: Pick<MatchSet, "grids">, match: number): NamedGrid {
  return grids[match % grids.length] as NamedGrid;
}

/** The name of the file of the grid in play. */
export function gridName({ set, setup }: Duel): string {
  return set ? gridOfMatch(set, set.match)[0] : firstGrid(setup);
}

export function startMatch(duel: Duel): void {
  if (duel.set) [, duel.level] = gridOfMatch(duel.set, duel.set.match);
  Object.assign(duel, { hits: 0, round: 1, suddenDeath: false });
  for (const ship of duel.ships)
    Object.assign(ship, { lives: startingLives(duel, ship.seat), livesLost: 0, score: 0 });
  startRound(duel);
}

export function matchWinner({ ships }: Duel): Seat | null {
  const loser = ships.find(({ lives }) => lives === 0);
  return loser ? rivalOf(loser.seat) : null;
}

export function winsOf({ records }: MatchSet, seat: Seat): number {
  return records.filter(({ winner }) => winner === seat).length;
}

/** Of the whole game. */
export function checkWinner(duel: Duel): Seat | null {
  const winner = matchWinner(duel);
  return winner !== null && duel.set && winsOf(duel.set, winner) < duel.set.wins ? null : winner;
}

/** The figures of the match in play. */
export function recordOf({ ships: [bottom, top], hits }: Duel): Omit<MatchRecord, "winner"> {
  return { points: [bottom.score, top.score], livesLost: [bottom.livesLost, top.livesLost], hits };
}

export function endMatch(duel: Duel, winner: Seat): void {
  duel.set?.records.push({ ...recordOf(duel), winner });
  emit(duel, "match-won", duel.ships[winner], { seat: winner });

  const rival = ladderRival(duel.setup);
  if (rival && checkWinner(duel) === BOTTOM && duel.unranked === null)
    duel.milestones.push({ id: milestoneOf(rival) });
}

export function openScoreboard(duel: Duel, set: MatchSet): void {
  set.ready = [false, !isForTwo(duel.setup)];
  enter(duel, "scoreboard");
  emit(duel, "scoreboard", CENTRE);
}

/** The next match starts when every person has pressed fire, or when the time is up. */
export function awaitNextMatch(duel: Duel, set: MatchSet): void {
  for (const seat of [BOTTOM, TOP] as const) {
    if (set.ready[seat] || duel.phaseAge < SCOREBOARD_DEAF_TICKS) continue;
    set.ready[seat] = wasPressed(duel.seats[seat], "fire");
    if (set.ready[seat]) emit(duel, "ready", duel.ships[seat], { seat });
  }
  if (set.ready.includes(false) && duel.phaseAge < SCOREBOARD_TICKS) return;

  set.match++;
  startMatch(duel);
}
