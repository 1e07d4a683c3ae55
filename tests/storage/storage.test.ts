import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeBackup, mergeBackup, readBackup } from "#storage/backup";
import { cleanNickname } from "#storage/nickname";
import { Profile } from "#storage/profile";
import { Scores } from "#storage/scores";
import { MASTER_VOLUME, SHAKE } from "#storage/settings";

const EXPORT = readFileSync("tests/fixtures/export-v1.json", "utf8");
const ROGUE = { mode: "invaders", rank: "rogue" };

/** A vault in memory. The browser tests cover the real one. */
function memory(records = {}) {
  const map = new Map(Object.entries(records));
  return {
    map,
    keys: async () => [...map.keys()],
    entries: async () => new Map(map),
    read: async (key) => map.get(key) ?? null,
    write: async (key, value) => void map.set(key, value),
    remove: async (key) => void map.delete(key),
  };
}

function score(points, id = String(points), date = "2027-01-01T00:00:00.000Z") {
  return { version: 1, id, ...ROGUE, name: "A", score: points, livesLost: 0, ticks: 1, date, note: "" };
}

async function topOf(scores) {
  return (await scores.standings()).top(ROGUE);
}

test("a game that goes on keeps one row, and its earlier score stays unless a better one is stored", async () => {
  const store = memory();
  const scores = new Scores(store);
  const ids = async () => (await topOf(scores)).records.map(({ id }) => id);
  await scores.save(score(100));

  await scores.saveOver(score(100), score(250));
  expect(await ids()).toEqual(["250"]);
  await scores.saveOver(score(250), score(200));
  expect(await ids()).toEqual(["250", "200"]);

  store.write = () => Promise.reject(new Error("full"));
  await expect(scores.saveOver(score(250), score(900))).rejects.toThrow("full");
  expect(await ids()).toEqual(["250", "200"]);
});

test("a table shows ten, highest first and the earlier of equals first, and discards none", async () => {
  const scores = new Scores(memory());
  for (const points of [5, 1000, 90, 7, 200, 31, 4, 3, 60, 2, 1]) await scores.save(score(points));
  await scores.save(score(90, "later", "2027-02-01T00:00:00.000Z"));
  await scores.save({ ...score(9999), rank: "classic" });

  expect((await topOf(scores)).records.map(({ id }) => id)).toEqual([
    "1000",
    "200",
    "90",
    "later",
    "60",
    "31",
    "7",
    "5",
    "4",
    "3",
  ]);
  expect((await scores.standings()).placeOf(score(1))).toBe(12);
  expect((await scores.all()).records).toHaveLength(13);
});

test("naming a stored score renames it, and adds no second row", async () => {
  const scores = new Scores(memory());
  await scores.save(score(5));
  await scores.save({ ...score(5), name: "B" });
  expect((await topOf(scores)).records.map(({ name }) => name)).toEqual(["B"]);
});

test("corrupt and newer scores are counted, passed over, and survive clearing", async () => {
  const store = memory({
    "invaders/rogue/50/x/1": "junk",
    "invaders/rogue/60/x/2": { ...score(60), version: 2 },
  });
  const scores = new Scores(store);
  await scores.save(score(5));

  expect(await topOf(scores)).toEqual({ records: [score(5)], unreadable: 2 });
  expect(await scores.clear()).toBe(1);
  expect([...store.map.keys()]).toEqual(["invaders/rogue/50/x/1", "invaders/rogue/60/x/2"]);
});

test("a setting from a newer version is never written over, though the change holds for the visit", async () => {
  const newer = { version: 2, id: "shake", value: { strength: 3 } };
  const store = memory({ "setting/shake": newer });
  const profile = new Profile(store);

  expect(await profile.load()).toBe(1);
  await expect(profile.set(SHAKE, false)).rejects.toThrow("newer version");
  expect([profile.get(SHAKE), store.map.get("setting/shake")]).toEqual([false, newer]);
});

test("a slower tab cannot write over a faster time", async () => {
  const store = memory();
  await new Profile(store).reach("side-scroll", { id: "mars", ticks: 100 });
  await new Profile(store).reach("side-scroll", { id: "mars", ticks: 200 });
  await new Profile(store).reach("side-scroll", { id: "mars" });

  const later = new Profile(store);
  await later.load();
  expect([...later.progressOf("side-scroll")]).toEqual([["mars", 100]]);
});

test("what version 1 stored still opens whole", async () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/stored-v1.json", "utf8"));
  const profile = new Profile(memory(stored["farside-arcade-profile"]));
  const scores = stored["farside-arcade-scores"];

  expect(await profile.load()).toBe(0);
  expect(profile.get(MASTER_VOLUME)).toBe(30);
  expect(Object.fromEntries(profile.progressOf("side-scroll"))).toEqual({ mars: null, lunar: 7200 });
  expect(await topOf(new Scores(memory(scores)))).toEqual({ records: Object.values(scores), unreadable: 0 });
});

test("a version 1 export imports whole, merges, is safe to repeat, and exports the same again", async () => {
  const [scores, profile] = [new Scores(memory()), new Profile(memory())];
  await scores.save(score(5));
  const backup = await readBackup(new Blob([`\uFEFF${EXPORT.replaceAll("\n", "\r\n")}`]));

  expect([await mergeBackup(backup, scores, profile), await mergeBackup(backup, scores, profile)]).toEqual([
    4, 0,
  ]);
  const original = JSON.parse(EXPORT);
  expect((await makeBackup(scores, profile)).backup).toEqual({
    ...original,
    scores: [score(5), ...original.scores],
  });
});

test.each([
  ["not JSON", "name,score", "it is not JSON"],
  ["cut short", EXPORT.slice(0, 500), "it is not JSON"],
  ["another program's", '{ "scores": [] }', "it is not a Farside Arcade export"],
  ["null", "null", "it is not a Farside Arcade export"],
  ["newer", '{ "format": "farside-arcade", "version": 2 }', "it is from a newer version"],
  ["wrong in one record", EXPORT.replace('"score": 980', '"score": "980"'), "scores.1.score is not valid"],
  ["oversized", " ".repeat(20_000_001), "larger than the limit of 20 MB"],
])("an import that is %s is refused with the cause", async (_, text, cause) => {
  await expect(readBackup(new Blob([text]))).rejects.toThrow(cause);
});

test("a nickname keeps sixteen characters of any script, whole", () => {
  expect(cleanNickname("  <b>Zoë</b>\n")).toBe("<b>Zoë</b>");
  expect(cleanNickname("月".repeat(20))).toBe("月".repeat(16));
  expect(cleanNickname("👩‍🚀".repeat(20))).toBe("👩‍🚀".repeat(16));
  expect(cleanNickname("   ")).toBe("Pilot");
});
