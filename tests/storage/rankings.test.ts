import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { fillDisk, openTab, ROGUE, score } from "./browser";

const TODAY = { ...ROGUE, rules: 2 };

test("a table is sorted again only if some tab has changed it, and is forgotten when this one does", async () => {
  const [{ scores }, other] = [openTab(), openTab()];
  await scores.merge([score(1), score(2)]);
  const first = await scores.ranking(TODAY);
  expect(scores.lastRanking(TODAY)).toBe(first);
  expect((await scores.ranking(TODAY)).places).toBe(first.places);

  await other.scores.remove(score(1));
  await other.scores.save(score(3));
  expect((await scores.ranking(TODAY)).places.map(({ points }) => points)).toEqual([3, 2]);

  await scores.save(score(4));
  expect(scores.lastRanking(TODAY)).toBeUndefined();
});

test("earlier tables are found among many scores, and among those that still wait to be stored", async () => {
  const { scores } = openTab();
  const rulesOfEarlier = async () => (await scores.earlierTables(ROGUE.mode)).map(({ rules }) => rules);
  await scores.merge([1, 2, 20].flatMap((rules) => [5, 50, 500].map((points) => score(points, { rules }))));
  expect(await rulesOfEarlier()).toEqual([20, 1]);

  fillDisk();
  await expect(scores.save(score(5, { rules: 7 }))).rejects.toThrow("full");
  expect(await rulesOfEarlier()).toEqual([20, 7, 1]);
});
