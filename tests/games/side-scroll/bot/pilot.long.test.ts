import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { firstSeeds, gameWithReaction, HUMAN_REACTION } from "../../../engine/bot/trials";
import { autopilotGame, botGame } from "../../../play";
import { crossesStrangersLevel } from "./strangers";

const SEEDS = firstSeeds(12);
const LONG_ENOUGH = seconds(20 * 60);

test.each(SEEDS)("the autopilot escapes on Classic with seed %s", (seed) => {
  expect(outcomeOf(playOut(autopilotGame(sideScroll, { seed }), LONG_ENOUGH))).toBe("won");
});

test("it crosses hundreds of strangers' levels", () => {
  fc.assert(crossesStrangersLevel, { numRuns: 400 });
});

/** Full runs on every seed at each difficulty, from Rogue to InHuman. */
function trials(gameFor) {
  const results = DIFFICULTIES.map((difficulty) => {
    const games = SEEDS.map((seed) => playOut(gameFor({ seed, difficulty }), LONG_ENOUGH));
    const mean = (figure) => games.reduce((sum, { state }) => sum + state[figure], 0) / games.length;
    const wins = games.filter((model) => outcomeOf(model) === "won").length;
    return {
      difficulty,
      wins,
      levels: mean("levelsCleared"),
      livesLost: mean("livesLost"),
      score: mean("score"),
    };
  });
  console.table(results);
  return results;
}

test.each([
  ["a person's reaction time", (changes) => gameWithReaction(sideScroll, changes, HUMAN_REACTION)],
  ["a newcomer's eyes and hands", (changes) => botGame(sideScroll, "newcomer", changes)],
])("with %s, Rogue is always won and each difficulty scores less than the last", (_, gameFor) => {
  const results = trials(gameFor);

  expect(results[0].wins).toBe(SEEDS.length);
  for (const [rank, harder] of results.slice(1).entries()) {
    expect(harder.score).toBeLessThan(results[rank].score);
    expect(harder.wins).toBeLessThanOrEqual(results[rank].wins);
  }
});
