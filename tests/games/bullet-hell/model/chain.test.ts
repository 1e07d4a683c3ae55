import { expect, test } from "vitest";
import { countOf, run, runUntil, tap } from "../../../play";
import { addDummy, openSpace, pointBeside, shootShip } from "./runs";

/** Kills so many mites, one after another, and returns what each paid. */
function killMites(model, count, changes = {}) {
  return Array.from({ length: count }, () => {
    run(model, 10, tap("card-1"));
    Object.assign(addDummy(model, "mite", 60, 0), changes);
    run(model, 1, [pointBeside(model, 60, 0), ...tap("fire")]);
    return runUntil(model, "enemy-killed", 30).points;
  });
}

test("eight quick kills double the points, and sixteen triple them, which is the most", () => {
  const paid = killMites(openSpace(), 26);
  expect([7, 8, 15, 16, 25].map((kill) => paid[kill])).toEqual([30, 60, 60, 90, 90]);
});

test.each([
  ["four seconds without a kill", (model) => run(model, 240)],
  ["a hit", shootShip],
])("%s ends a chain", (_, mishap) => {
  const model = openSpace();
  killMites(model, 9);
  expect(countOf(mishap(model), "chain-broken")).toBe(1);
  expect([model.state.hunt.chain.kills, model.state.record.bestChain]).toEqual([0, 9]);
});

test("a kill that pays nothing keeps a chain alive, but does not lengthen it", () => {
  const model = openSpace();
  killMites(model, 3);
  killMites(model, 30, { isLaunched: true });
  expect(model.state.hunt.chain.kills).toBe(3);
});
