import { expect, test } from "vitest";
import { attackFiles } from "../../../src/content/attack-files";
import { DIFFICULTIES } from "../../../src/model/setup";
import { firstSeeds, HUMAN_REACTION } from "../trials";
import { flight } from "./flights";

const SEEDS = firstSeeds(10);

test.each([0, HUMAN_REACTION])(
  "reacting in %i ticks, the autopilot wins Rogue on 7 of 10 seeds, and is never 10 s without an enemy in view",
  (reaction) => {
    const flights = SEEDS.map((seed) => flight({ difficulty: "rogue", seed }, reaction));
    expect(flights.filter(({ isWon }) => isWon).length).toBeGreaterThanOrEqual(7);
    expect(Math.max(...flights.map(({ longestLull }) => longestLull))).toBeLessThan(600);
  },
);

test.each(attackFiles.value.map(({ id }) => id))(
  "the autopilot gets through %s unhit and without bombs on at least 3 of 10 Classic seeds",
  (level) => {
    const clean = SEEDS.map((seed) => flight({ level, seed })).filter(
      ({ isWon, hits, bombs }) => isWon && hits + bombs === 0,
    );
    expect(clean.length).toBeGreaterThanOrEqual(3);
  },
);

test("with a person's reactions, each difficulty costs more hits and bombs than the one before", () => {
  const troubles = DIFFICULTIES.map((difficulty) =>
    attackFiles.value
      .flatMap(({ id }) =>
        SEEDS.slice(0, 3).map((seed) => flight({ level: id, difficulty, seed }, HUMAN_REACTION)),
      )
      .reduce((sum, { hits, bombs }) => sum + hits + bombs, 0),
  );
  for (const harder of [1, 2, 3]) expect(troubles[harder]).toBeGreaterThan(troubles[harder - 1]);
});
