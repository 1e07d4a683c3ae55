import "fake-indexeddb/auto";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { BESTS } from "#storage/logbook-records";
import { LAST_PRESET, MASTER_VOLUME } from "#storage/settings";
import { loadedProfile, newBrowser, openTab, playUnder, stored } from "./browser";

const finish = (profile, ticks, difficulty = "rogue") =>
  profile.reach("side-scroll", { id: "mars", ticks }, difficulty);
const marsOf = (profile, difficulty) => profile.progressOf("side-scroll", difficulty).get("mars");

test("a slower tab cannot write over a faster time", async () => {
  const tabs = [await loadedProfile(), await loadedProfile(), await loadedProfile()];
  for (const [index, ticks] of [100, 200, undefined].entries()) await finish(tabs[index], ticks);
  expect(marsOf(await loadedProfile())).toBe(100);
});

test("only the best of the times that can be compared is stored", async () => {
  const profile = await loadedProfile();
  await Promise.all([300, 100, 200].map((ticks) => finish(profile, ticks)));
  expect(Object.values(await stored("profile"))).toMatchObject([{ ticks: 100 }]);
});

test("a best time belongs to its difficulty, but what it unlocked is open at all of them", async () => {
  const profile = await loadedProfile();
  await finish(profile, 100, "rogue");
  await finish(profile, 400, "master");
  await profile.set(LAST_PRESET, "master");

  expect(["rogue", "inhuman", undefined].map((difficulty) => marsOf(profile, difficulty))).toEqual([
    100,
    null,
    400,
  ]);
  expect(profile.earlierTimes("side-scroll")).toEqual([]);
});

test.each([
  ["the rules", [3]],
  ["the level", [2, "fedcba9876543210"]],
])("after a change of %s a time is kept as an earlier one, and the level stays open", async (_, change) => {
  const profile = await loadedProfile();
  await finish(profile, 100);
  playUnder(...change);
  expect(marsOf(profile)).toBe(null);

  await finish(profile, 50);
  expect(marsOf(profile)).toBe(50);
  expect((await loadedProfile()).earlierTimes("side-scroll")).toMatchObject([{ ticks: 100 }]);
});

test("a change made while loading is kept, and a later load takes up another tab's", async () => {
  await (await loadedProfile()).set(MASTER_VOLUME, 10);
  const { profile } = openTab();
  await Promise.all([profile.load(), profile.set(MASTER_VOLUME, 20)]);
  expect(profile.get(MASTER_VOLUME)).toBe(20);

  await (await loadedProfile()).set(MASTER_VOLUME, 30);
  await profile.load();
  expect(profile.get(MASTER_VOLUME)).toBe(30);
});

/** The example in docs/stored-data.md. */
const TALLIES = {
  list: "tallies",
  prefix: "tally",
  schema: v.object({ version: v.literal(2), visit: v.string(), deaths: v.number() }),
  keyOf: ({ visit }) => visit,
  merge: (here, imported) => (imported.deaths > here.deaths ? imported : here),
};

test("a new kind of record is stored, exported and merged with no code but its declaration", async () => {
  const tally = (visit, deaths) => ({ version: 2, visit, deaths });
  const { scores, profile } = openTab([TALLIES]);
  await profile.records(TALLIES).put(tally("a", 5));
  await openTab([TALLIES]).profile.records(TALLIES).put(tally("b", 1));
  const { file } = await writeBackup(scores, profile);

  newBrowser();
  const other = openTab([TALLIES]);
  for (const record of [tally("a", 2), tally("b", 3), tally("c", 9)])
    await other.profile.records(TALLIES).put(record);
  await other.profile.records(TALLIES).remove("c");
  for (const _ of [1, 2])
    await mergeBackup(await readBackup(file, other.profile), other.scores, other.profile);

  expect((await loadedProfile([TALLIES])).records(TALLIES).all()).toEqual([tally("a", 5), tally("b", 3)]);
});

test("a record is compared only with those of its group, however many others there are", async () => {
  const supersedes = vi.fn(BESTS.supersedes);
  const kind = { ...BESTS, supersedes };
  const bests = (await loadedProfile([kind])).records(kind);
  const best = (id, value) => ({ version: 2, mode: "duel", id, value });

  await bests.import(Array.from({ length: 50 }, (_, id) => best(String(id), 1)));
  await bests.put(best("7", 2));
  expect(supersedes).toHaveBeenCalledTimes(2);
  expect(bests.all().filter(({ id }) => id === "7")).toEqual([best("7", 2)]);
  expect(bests.all()).toHaveLength(50);
});
