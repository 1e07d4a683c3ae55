import { expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { firstSeeds, HUMAN_REACTION } from "../../../engine/bot/trials";
import { firstFlight, flight } from "./flights";

const SEEDS = firstSeeds(10);

const winsOf = (flights) => flights.filter(({ isWon }) => isWon).length;
const sum = (flights, measure) => flights.reduce((total, flown) => total + measure(flown), 0);

test.each([0, HUMAN_REACTION])(
  "reacting in %i ticks, the autopilot wins Rogue on 7 of 10 seeds in about 15 minutes, and is never 10 s without an enemy in view",
  (reaction) => {
    const flights = SEEDS.map((seed) => flight({ difficulty: "rogue", seed }, reaction));
    expect(winsOf(flights)).toBeGreaterThanOrEqual(7);
    expect(Math.max(...flights.map(({ longestLull }) => longestLull))).toBeLessThan(600);
    expect(Math.abs(sum(flights, ({ minutes }) => minutes) / SEEDS.length - 15)).toBeLessThan(1.5);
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

test("with a person's reactions, each difficulty costs more hits a minute over whole runs", () => {
  const rates = DIFFICULTIES.map((difficulty) => {
    const flights = SEEDS.slice(0, 4).map((seed) => flight({ difficulty, seed }, HUMAN_REACTION));
    return sum(flights, ({ hits }) => hits) / sum(flights, ({ minutes }) => minutes);
  });
  for (const harder of [1, 2, 3]) expect(rates[harder]).toBeGreaterThan(rates[harder - 1]);
});

test("a newcomer wins Rogue on 7 of 10 seeds, and Classic on fewer", () => {
  const [rogue, classic] = ["rogue", "classic"].map((difficulty) =>
    winsOf(SEEDS.map((seed) => firstFlight({ difficulty, seed }))),
  );
  expect(rogue).toBeGreaterThanOrEqual(7);
  expect(classic).toBeLessThan(rogue);
});
