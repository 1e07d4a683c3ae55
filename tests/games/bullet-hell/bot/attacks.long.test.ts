import { expect, test } from "vitest";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { flight } from "./flights";

const TRIALS = attackFiles.value.flatMap(({ id }) => SHIP_NAMES.map((ship) => [id, ship]));

test.each(TRIALS)("on Rogue the autopilot survives %s in the %s, and is hit once at most", (level, ship) => {
  const { isWon, hits } = flight({ level, seed: ship, difficulty: "rogue", options: { ship } });
  expect(isWon).toBe(true);
  expect(hits).toBeLessThanOrEqual(1);
});
