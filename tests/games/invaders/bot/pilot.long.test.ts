import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { DIFFICULTIES } from "#engine/model/setup";
import { invaders } from "#games/invaders/game";
import { firstSeeds } from "../../../engine/bot/trials";
import { FLAWLESS, NEWCOMER, PRACTISED, REGULAR, runOf, wavesCleared } from "./runs";

const SEEDS = firstSeeds(20);
const FEW_SEEDS = firstSeeds(5);

function median(figures) {
  const sorted = figures.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

test.each([
  [NEWCOMER, 3],
  [REGULAR, 8],
])(
  "the %s clears at least %i waves on Classic, and fewer on each harder difficulty, with no cliff",
  (player, least) => {
    const runs = DIFFICULTIES.map((difficulty) =>
      SEEDS.map((seed) => wavesCleared({ difficulty, seed }, player)),
    );
    const medians = runs.map(median);
    const totals = runs.map((cleared) => cleared.reduce((sum, count) => sum + count));
    console.info(
      "Median waves cleared:",
      player,
      medians,
      "mean:",
      totals.map((total) => total / SEEDS.length),
    );

    expect(medians[1]).toBeGreaterThanOrEqual(least);
    for (const [easier, harder] of medians.slice(1).entries()) {
      expect(totals[easier + 1]).toBeLessThan(totals[easier]);
      expect(harder).toBeLessThanOrEqual(medians[easier]);
      expect(harder).toBeGreaterThanOrEqual(medians[easier] / 3);
    }
  },
);

test.each([
  [NEWCOMER, "classic"],
  [REGULAR, "master"],
])("two of the %s on %s do not sail through the campaign", (player, difficulty) => {
  const cleared = median(
    SEEDS.slice(0, 10).map((seed) => wavesCleared({ difficulty, seed, options: { players: 2 } }, player)),
  );
  console.info("Median waves cleared by two:", player, difficulty, cleared);
  expect(cleared).toBeLessThan(20);
});

test.each([1, 2, 4, 7, 10, 14, 20])(
  "on wave %i the expert scores half as much again as the newcomer, and the regular lies between",
  (wave) => {
    const scoreOf = (seed, player) =>
      runOf({ seed, level: `wave-${wave}`, options: { singleLevel: true } }, player).state.score;
    const [newcomer, regular, expert] = [NEWCOMER, REGULAR, FLAWLESS].map((player) =>
      median(SEEDS.map((seed) => scoreOf(seed, player))),
    );
    console.info("Median scores on wave", wave, [newcomer, regular, expert]);

    expect(expert).toBeGreaterThanOrEqual(1.5 * newcomer);
    expect(regular).toBeGreaterThan(newcomer);
    expect(regular).toBeLessThan(expert);
  },
);

test.each([...levelsOf(invaders).keys()])(
  "%s can be won on Classic with a person's reaction time",
  (level) => {
    const runs = FEW_SEEDS.map((seed) => runOf({ seed, level, options: { singleLevel: true } }, PRACTISED));
    expect(runs.filter((run) => run.checkWinner() === 0).length).toBeGreaterThanOrEqual(4);
  },
);
