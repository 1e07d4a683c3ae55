import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { deleteMyLevel, myLevels, saveMyLevel } from "#storage/level-records";
import { loadedProfile, newBrowser, openTab, stored } from "./browser";

const LEVEL = {
  id: "a",
  mode: "duel",
  name: "Mine",
  author: "",
  timeToBeat: null,
  isReceived: false,
  pack: null,
};
const textsIn = (profile) =>
  myLevels(profile)
    .map(({ files }) => files[0].text)
    .sort();

async function save(profile, text, base) {
  const { record, saving } = saveMyLevel(
    profile,
    { ...(base ?? LEVEL), files: [{ path: "a.txt", text }] },
    base,
  );
  await saving;
  return record;
}

test("each save of a level takes the place of the last, and deleting leaves nothing", async () => {
  const profile = await loadedProfile();
  const last = await save(profile, "two", await save(profile, "one"));
  expect(Object.values(await stored("profile"))).toEqual([last]);

  await deleteMyLevel(profile, last);
  expect(await stored("profile")).toEqual({});
});

test("a tab that saves over a change that it has seen makes a level of its own", async () => {
  const [one, other] = [await loadedProfile(), await loadedProfile()];
  const base = await save(one, "base");
  await save(one, "first tab", base);
  await other.load();
  const fork = await save(other, "second tab", base);

  expect(fork.id).not.toBe(base.id);
  expect(textsIn(await loadedProfile())).toEqual(["first tab", "second tab"]);
});

test("two tabs that save at once both keep their work", async () => {
  const one = await loadedProfile();
  const base = await save(one, "base");
  const other = await loadedProfile();
  // Another tab is another visit, which a fresh copy of the module stands for.
  vi.resetModules();
  const inOtherTab = await import("#storage/level-records");
  const record = inOtherTab.saveMyLevel(
    { records: () => other.collections.find(({ kind }) => kind.list === "levels") },
    { ...base, files: [{ path: "a.txt", text: "second tab" }] },
    base,
  );

  await Promise.all([record.saving, save(one, "first tab", base)]);
  expect(textsIn(await loadedProfile())).toEqual(["first tab", "second tab"]);
});

test("levels travel in an export, and an older export undoes no later save", async () => {
  const { scores, profile } = openTab();
  const first = await save(profile, "old");
  const { file } = await writeBackup(scores, profile);
  await save(profile, "new", first);

  await mergeBackup(await readBackup(file, profile), scores, profile);
  expect(textsIn(profile)).toEqual(["new"]);

  newBrowser();
  const elsewhere = openTab();
  await mergeBackup(await readBackup(file, elsewhere.profile), elsewhere.scores, elsewhere.profile);
  expect(textsIn(await loadedProfile())).toEqual(["old"]);
});
