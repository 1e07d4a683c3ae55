import { expect, test } from "vitest";
import { levelsOf } from "../../../src/content/levels";
import { invaders } from "../../../src/games/invaders/game";
import { runOf } from "./runs";

const SEEDS = Array.from({ length: 10 }, (_, index) => String(index + 1));

const wins = (changes, reactionTicks) =>
  SEEDS.filter((seed) => runOf({ ...changes, seed }, reactionTicks).checkWinner() === 0).length;

test.each([0, 15, 40])(
  "reacting in %i ticks, the autopilot wins Rogue on at least 8 of 10 seeds",
  (ticks) => {
    expect(wins({ difficulty: "rogue" }, ticks)).toBeGreaterThanOrEqual(8);
  },
);

test.each([...levelsOf(invaders).keys()])(
  "%s can be won on Classic with a person's reaction time",
  (level) => {
    expect(wins({ level, options: { singleLevel: true } }, 15)).toBeGreaterThanOrEqual(8);
  },
);

test("with a person's reaction time, each difficulty ends sooner than the one before", () => {
  const reach = ["classic", "master", "inhuman"].map(
    (difficulty) =>
      SEEDS.reduce((sum, seed) => sum + runOf({ difficulty, seed }, 15).state.waveNumber, 0) / 10,
  );

  console.info("Mean wave reached on Classic, Master and InHuman:", reach);
  expect(reach[0]).toBeGreaterThan(reach[1]);
  expect(reach[1]).toBeGreaterThan(reach[2]);
});
