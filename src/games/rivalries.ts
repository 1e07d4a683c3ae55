// The record between each pair of names. It is read from the scores, so it follows every renaming.

import type { Score } from "#storage/records";
import type { Scores } from "#storage/scores";
import type { Game } from "./game";
import { presentationOf } from "./presentations";

interface Contender {
  readonly name: string;
  wins: number;
}

export interface Rivalry {
  /** Of two people the leader is first. Against the computer, the person is. */
  readonly sides: [Contender, Contender];
  readonly isAgainstComputer: boolean;
}

/** Those between people first, and then by the number of matches. */
export async function readRivalries(game: Game, scores: Scores): Promise<Rivalry[]> {
  const { presets } = presentationOf(game);
  const current = presets.map(({ id }) => ({ mode: game.id, rank: id }));
  const tables = [...current, ...(await scores.earlierTables(game.id))];
  const readings = await Promise.all(
    tables.map(async (table) => (await scores.ranking(table)).top(Infinity)),
  );

  const computerOf = (rank: string): string =>
    `${presets.find(({ id }) => id === rank)?.label ?? rank} computer`;
  return rivalriesOf(
    readings.flatMap(({ records }) => records),
    computerOf,
  );
}

function rivalriesOf(scores: readonly Score[], computerOf: (rank: string) => string): Rivalry[] {
  const byPair = new Map<string, Rivalry>();

  for (const { name, versus, rank } of scores) {
    if (!versus) continue;
    const rival = versus.rival ?? computerOf(rank);
    const isAgainstComputer = versus.rival === null;
    const pair = JSON.stringify([isAgainstComputer, ...[name, rival].map(folded).sort()]);
    const rivalry: Rivalry = byPair.get(pair) ?? {
      sides: [
        { name, wins: 0 },
        { name: rival, wins: 0 },
      ],
      isAgainstComputer,
    };

    const [first, second] = rivalry.sides;
    (folded(first.name) === folded(versus.won ? name : rival) ? first : second).wins++;
    byPair.set(pair, rivalry);
  }

  const rivalries = [...byPair.values()];
  for (const { sides, isAgainstComputer } of rivalries)
    if (!isAgainstComputer) sides.sort((a, b) => b.wins - a.wins);
  return rivalries.sort(
    (a, b) => Number(a.isAgainstComputer) - Number(b.isAgainstComputer) || matchesIn(b) - matchesIn(a),
  );
}

/** "ana" and "Ana" are one player. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function matchesIn({ sides }: Rivalry): number {
  return sides[0].wins + sides[1].wins;
}
