import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { DIFFICULTIES } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { bulletHell } from "#games/bullet-hell/game";
import { firstSeeds, HUMAN_REACTION } from "../../../engine/bot/trials";
import { firstFlight, flight } from "./flights";

const SEEDS = firstSeeds(10);
const ATTACKS = attackFiles.value.map(({ id }) => id);

const winsOf = (flights) => flights.filter(({ isWon }) => isWon).length;
const sum = (flights, measure) => flights.reduce((total, flown) => total + measure(flown), 0);

function expectRising(figures) {
  for (const harder of [1, 2, 3])
    expect(figures[harder], String(figures)).toBeGreaterThan(figures[harder - 1]);
}

// `routes.long.test.ts` has the autopilot's own runs.
test("a regular wins Rogue on 7 of 10 seeds, in about 15 minutes with the last boss, and is never 10 s without an enemy in view", () => {
  const flights = SEEDS.map((seed) => flight({ difficulty: "rogue", seed }, HUMAN_REACTION));
  expect(winsOf(flights)).toBeGreaterThanOrEqual(7);
  expect(Math.max(...flights.map(({ longestLull }) => longestLull))).toBeLessThan(seconds(10));
  expect(Math.abs(sum(flights, ({ minutes }) => minutes) / SEEDS.length - 15)).toBeLessThan(1.5);
});

test.each(ATTACKS)(
  "the autopilot gets through %s unhit and without bombs on at least 3 of 10 Classic seeds",
  (level) => {
    const isClean = ({ isWon, hits, bombs }) => isWon && hits + bombs === 0;
    let clean = 0;
    for (const seed of SEEDS) if (clean < 3 && isClean(flight({ level, seed }))) clean++;
    expect(clean).toBe(3);
  },
);

test("each difficulty costs a regular more hits and bombs over all the attacks than the one before", () => {
  const flightsAt = (difficulty) => ATTACKS.map((level) => flight({ level, difficulty }, HUMAN_REACTION));
  expectRising(
    DIFFICULTIES.map((difficulty) => sum(flightsAt(difficulty), ({ hits, bombs }) => hits + bombs)),
  );
});

test("each difficulty costs a regular more hits a minute over the six hunts", () => {
  const rateAt = (difficulty) => {
    const flights = [...levelsOf(bulletHell).keys()].map((level) =>
      flight({ level, difficulty }, HUMAN_REACTION, ({ fight }) => fight),
    );
    return sum(flights, ({ hits }) => hits) / sum(flights, ({ minutes }) => minutes);
  };
  expectRising(DIFFICULTIES.map(rateAt));
});

test("a newcomer wins Rogue on 7 of 10 seeds, and Classic on fewer", () => {
  const [rogue, classic] = ["rogue", "classic"].map((difficulty) =>
    winsOf(SEEDS.map((seed) => firstFlight({ difficulty, seed }))),
  );
  expect(rogue).toBeGreaterThanOrEqual(7);
  expect(classic).toBeLessThan(rogue);
});
