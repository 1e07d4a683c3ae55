import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { loadGames } from "#games/load";
import { personalBest } from "#scenes/scores/personal-bests";
import { openTab, playUnder, ROGUE, score, stored, topIds } from "./browser";

await loadGames();

test("a table shows ten, highest first and the earlier of equals first, and discards none", async () => {
  const { scores } = openTab();
  for (const points of [5, 1000, 90, 7, 200, 31, 4, 3, 60, 2, 1]) await scores.save(score(points));
  await scores.save(score(90, { id: "later", date: "2027-02-01T00:00:00.000Z" }));
  await scores.save(score(9999, { rank: "classic" }));

  expect((await topIds(scores)).join(" ")).toBe("1000 200 90 later 60 31 7 5 4 3");
  expect((await scores.ranking(ROGUE)).placeOf(score(1))).toBe(12);
  expect((await scores.all()).records).toHaveLength(13);
});

test("the first score asks the browser to keep the site's data, and only the first", async () => {
  vi.resetModules();
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist }, userAgent: "" });
  const { Scores } = await import("#storage/scores");
  const scores = new Scores({ write: async () => {}, keys: async () => [] });

  await scores.ranking(ROGUE);
  expect(persist).toHaveBeenCalledTimes(0);
  await scores.save(score(1));
  await scores.save(score(2));
  expect(persist).toHaveBeenCalledTimes(1);
});

test("a game that goes on keeps one row, its best", async () => {
  const { scores } = openTab();
  await Promise.all([scores.save(score(100)), scores.saveOver(score(100), score(250))]);
  await scores.saveOver(score(250), score(200));
  expect(Object.values(await stored("scores"))).toEqual([score(250)]);
});

test("a row can be renamed and deleted, and two tabs lose none of each other's", async () => {
  const [one, two] = [openTab().scores, openTab().scores];
  await Promise.all([one.save(score(5)), two.save(score(6)), two.save(score(7))]);
  await Promise.all([one.save(score(5, { name: "B" })), two.remove(score(7))]);
  expect(Object.values(await stored("scores"))).toEqual([score(5, { name: "B" }), score(6)]);
});

test("scores of different rules never share a table", async () => {
  const { scores } = openTab();
  await scores.merge([1, 2, 3, 30].map((rules) => score(rules, { rules })));
  playUnder(3);

  expect(await topIds(scores)).toEqual(["3"]);
  expect(await topIds(scores, { ...ROGUE, rules: 1 })).toEqual(["1"]);
  expect(await scores.earlierTables("invaders")).toEqual([30, 2, 1].map((rules) => ({ ...ROGUE, rules })));
});

test("corrupt and newer scores are counted, passed over, and survive clearing", async () => {
  const unreadable = {
    "invaders/rogue@2/50/x/1": "junk",
    "invaders/rogue@2/60/x/2": score(60, { version: 3 }),
  };
  await stored("scores", unreadable);
  const { scores } = openTab();
  await scores.save(score(5));

  expect(await (await scores.ranking(ROGUE)).top(1)).toEqual({ records: [score(5)], unreadable: 2 });
  expect(await scores.clear()).toBe(1);
  expect(await stored("scores")).toEqual(unreadable);
});

test("the score to beat is the lowest not yet passed, and at the top the best", async () => {
  const { scores } = openTab();
  expect((await scores.ranking(ROGUE)).scoreToBeat(0)).toBe(0);

  await scores.merge([0, 100, 500, 900].map((points) => score(points)));
  const ranking = await scores.ranking(ROGUE);
  expect([0, 100, 101, 899, 5000].map((points) => ranking.scoreToBeat(points))).toEqual([
    100, 100, 500, 900, 900,
  ]);
});

test("a personal best is judged against the other scores of that name", async () => {
  const { scores } = openTab();
  await scores.merge([score(100), score(900, { name: "B" }), score(500)]);
  const ranking = await scores.ranking(ROGUE);
  const signed = (name) => personalBest(ranking, score(500, { name }));

  expect(await signed("A")).toBe("A personal best, up from 100!");
  expect(await signed("B")).toBe("Your best is 900.");
  expect(await signed("C")).toBe("Your first score in this table.");
});
