import { afterEach, expect, test, vi } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { duel } from "#games/duel/game";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";
import { DAILY } from "#games/seed";
import { press } from "../play";

await loadGames();

afterEach(() => vi.useRealTimers());

const start = (game, request) =>
  Match.start({ game, preset: presentationOf(game).presets[1], ...request }, {});
const seedOf = (match) => match.model.state.setup.seed;

test("a restart plays the seed that was shown", () => {
  const match = start(bulletHell);
  expect(seedOf(start(bulletHell, match.again))).toBe(seedOf(match));
});

test("a game that shows no seed restarts on a fresh one", () => {
  const match = start(duel);
  expect(seedOf(start(duel, match.again))).not.toBe(seedOf(match));
});

test("a retry of the Daily after midnight plays the new day's", () => {
  vi.setSystemTime("2027-03-01T23:59:00Z");
  const match = start(bulletHell, { seed: DAILY });
  vi.setSystemTime("2027-03-02T00:01:00Z");
  expect([seedOf(match), seedOf(start(bulletHell, match.again))]).toEqual(["2027-03-01", "2027-03-02"]);
});

test.each([
  [[], [0, 1]],
  [[press("face-down")], [0, 0]],
])("a Duel counts in the tally unless a cheat was used: %j", (actions, tally) => {
  const match = start(duel, { seed: "1" });
  match.model.step(actions);
  while (!match.isOver) match.model.step();
  match.countWin();
  expect(match.series.tally).toEqual(tally);
});

test("a match for two has something to lose once it is under way, whoever has scored", () => {
  const match = start(duel, { preset: presentationOf(duel).presets.at(-1) });
  const atStart = match.hasSomethingToLose;
  match.advance(6000, [press("fire", 1)]);
  expect([atStart, match.model.getStatus().score, match.hasSomethingToLose]).toEqual([false, 0, true]);
});
