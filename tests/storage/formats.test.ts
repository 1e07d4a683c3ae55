import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { RECORD_KINDS } from "#storage/record-kinds";
import { MASTER_VOLUME, MUSIC_VOLUME } from "#storage/settings";
import { fixture, loadedProfile, openTab, ROGUE, score, stored, topIds } from "./browser";

const EXPORT = fixture("export-v1");
const LISTS = RECORD_KINDS.map(({ list }) => list);

async function importText(text, { scores, profile }, onProgress) {
  return mergeBackup(await readBackup(new Blob([text]), profile), scores, profile, onProgress);
}

async function exported({ scores, profile }) {
  return JSON.parse(await (await writeBackup(scores, profile)).file.text());
}

/** Puts a fixture into the browser, and returns it. */
async function plant(name) {
  const databases = JSON.parse(fixture(name));
  const [scores, profile] = [databases["farside-arcade-scores"], databases["farside-arcade-profile"]];
  await Promise.all([stored("scores", scores), stored("profile", profile)]);
  return { scores, profile };
}

/** Every record is there with all its fields, and nothing else is. */
function expectWhole(records, originals) {
  const today = originals.map((record) => expect.objectContaining({ ...record, version: 2 }));
  expect(records).toHaveLength(originals.length);
  expect(records).toEqual(expect.arrayContaining(today));
}

test.each(["stored-v1", "stored-v2"])("%s opens whole, and opening writes nothing", async (name) => {
  const planted = await plant(name);
  const tab = openTab();

  expect(await tab.profile.load()).toBe(0);
  expect(tab.profile.get(MASTER_VOLUME)).toBe(30);
  const file = await exported(tab);
  expectWhole(file.scores, Object.values(planted.scores));
  expectWhole(
    LISTS.flatMap((list) => file[list]),
    Object.values(planted.profile),
  );
  // So there is no halfway at which a tab could close.
  expect({ scores: await stored("scores"), profile: await stored("profile") }).toEqual(planted);
});

test.each(["v1", "v2"])("what was stored as %s is known again when it is imported", async (version) => {
  await plant(`stored-${version}`);
  const tab = openTab();
  await importText(JSON.stringify(await exported(tab)), tab);
  expect([Object.keys(await stored("scores")), Object.keys(await stored("profile"))]).toEqual(
    Object.values(JSON.parse(fixture(`stored-${version}`))).map((records) => Object.keys(records).sort()),
  );
});

test("version 1's scores and times are of earlier rules, and what it unlocked stays unlocked", async () => {
  await plant("stored-v1");
  const { scores, profile } = openTab();
  await profile.load();

  expect(await topIds(scores)).toEqual([]);
  expect(await topIds(scores, (await scores.earlierTables(ROGUE.mode))[0])).toEqual(["11-1", "11-2"]);
  expect(Object.fromEntries(profile.progressOf("side-scroll"))).toEqual({ mars: null, lunar: null });
  expect(profile.earlierTimes("side-scroll")).toMatchObject([{ id: "lunar", ticks: 7200 }]);
});

test.each(["export-v1", "export-v2"])("%s imports whole, merges, and is safe to repeat", async (name) => {
  const tab = openTab();
  await tab.scores.save(score(5));
  const text = `\uFEFF${fixture(name).replaceAll("\n", "\r\n")}`;
  expect([await importText(text, tab), await importText(text, tab)]).toEqual([4, 0]);

  const [original, again] = [JSON.parse(fixture(name)), await exported(tab)];
  expectWhole(again.scores, [score(5), ...original.scores]);
  for (const list of LISTS) expectWhole(again[list], original[list] ?? []);
});

test("the newest fixture has a sample of every kind of record", () => {
  const file = JSON.parse(fixture("export-v2"));
  expect(LISTS.filter((list) => !file[list]?.length)).toEqual([]);
});

test("a score whose date or table is spelt another way is not imported twice", async () => {
  const tab = openTab();
  await importText(EXPORT, tab);
  const respelt = EXPORT.replace("T10:00:00.000Z", " 15:30:00+05:30").replace('"duel"', '"Duel"');
  expect(await importText(respelt, tab)).toBe(0);
});

test("an import leaves exactly the exporter's settings, whichever tab stored the others", async () => {
  const tab = openTab();
  await tab.profile.set(MASTER_VOLUME, 99);
  await (await loadedProfile()).set(MUSIC_VOLUME, 1);
  await importText(EXPORT, tab);

  expect([tab.profile.get(MASTER_VOLUME), tab.profile.get(MUSIC_VOLUME)]).toEqual([30, MUSIC_VOLUME.initial]);
  expectWhole((await exported(openTab())).settings, JSON.parse(EXPORT).settings);
});

test("an import that stops halfway is finished by repeating it, and reports its progress", async () => {
  const tab = openTab();
  const text = JSON.stringify({
    ...JSON.parse(EXPORT),
    scores: Array.from({ length: 3000 }, (_, n) => score(n)),
  });
  const stop = () => {
    throw new Error("closed");
  };
  await expect(importText(text, tab, stop)).rejects.toThrow("closed");

  const onProgress = vi.fn();
  expect(await importText(text, openTab(), onProgress)).toBe(2000);
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
});

test("an export of 120,000 scores opens again", async () => {
  const { profile } = openTab();
  const records = Array.from({ length: 120_000 }, (_, points) => score(points));
  const { file } = await writeBackup({ all: async () => ({ records, unreadable: 0 }) }, profile);

  expect(file.size).toBeGreaterThan(20e6);
  expect((await readBackup(file, profile)).scores).toHaveLength(120_000);
});

test.each([
  ["not JSON", "name,score", "it is not JSON"],
  ["cut short", EXPORT.slice(0, 500), "it is not JSON"],
  ["another program's", '{ "scores": [] }', "it is not a Farside Arcade export"],
  ["null", "null", "it is not a Farside Arcade export"],
  ["newer", '{ "format": "farside-arcade", "version": 3 }', "it is from a newer version"],
  ["without scores", '{ "format": "farside-arcade", "version": 2 }', "scores is missing"],
  ["wrong in one record", EXPORT.replace('"score": 980', '"score": "980"'), "scores.1.score is not valid"],
  ["wrong in its last list", EXPORT.replace("7200", "-1"), "progress.1.ticks is not valid"],
])("an import that is %s is refused with the cause, and changes nothing", async (_, text, cause) => {
  await expect(importText(text, openTab())).rejects.toThrow(cause);
  expect(await stored("scores")).toEqual({});
});

test("a file over the limit is refused unread", async () => {
  await expect(readBackup({ size: 500_000_001 }, openTab().profile)).rejects.toThrow("limit of 500 MB");
});
