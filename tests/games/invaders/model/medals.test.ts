import { expect, test } from "vitest";
import { countOf, run } from "../../../play";
import { loseLife, range, shootFrom } from "./battle";

/** The medals for a wave of one alien, which is shot after `prelude`. */
function medalsAfter(prelude) {
  const { model, game } = range("row S");
  prelude(model);
  const before = game.score;
  shootFrom(model, 320);
  const { medals } = game;
  const won = medals.filter(({ isWon }) => isWon).map(({ name }) => name);

  expect(countOf(run(model, 150), "medal-won")).toBe(won.length);
  expect([game.record.medals, game.score]).toEqual([won.length, before + 30 + 200 * won.length]);
  return won;
}

test("a quick, clean wave wins all three medals, and 200 points for each", () => {
  expect(medalsAfter(() => {})).toEqual(["Sharp", "Swift", "Untouched"]);
});

test.each([
  ["the roof", 40],
  ["a bunker", 249],
])("a shot that ends on %s counts against Sharp", (_, x) => {
  expect(medalsAfter((model) => shootFrom(model, x))).toEqual(["Swift", "Untouched"]);
});

test("a wave that takes longer than its par is not Swift", () => {
  expect(medalsAfter((model) => run(model, 6 * 60))).toEqual(["Sharp", "Untouched"]);
});

test("a hit on the cannon loses Untouched", () => {
  const hit = (model) => {
    loseLife(model);
    run(model, 100);
    model.state.truce = 1e9;
  };
  expect(medalsAfter(hit)).toEqual(["Sharp", "Swift"]);
});
