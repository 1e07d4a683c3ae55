import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { Database } from "#storage/database";
import { MASTER_VOLUME, NICKNAME, SHAKE } from "#storage/settings";
import { fillDisk, loadedProfile, openTab, ROGUE, score, stored, topIds } from "./browser";

const storedIds = async () => Object.values(await stored("scores")).map(({ id }) => id);

function refuseToOpen() {
  const open = vi.spyOn(IDBFactory.prototype, "open").mockImplementation(() => {
    throw new DOMException("Lost", "UnknownError");
  });
  return () => open.mockRestore();
}

/** Opens a tab that has stored a score, and closes its connection behind its back. */
async function tabWithDroppedConnection() {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const { scores } = openTab();
  await scores.save(score(1));
  for (const connection of transaction.mock.contexts) connection.close();
  return scores;
}

test("a dropped connection is opened again without a word", async () => {
  await (await tabWithDroppedConnection()).save(score(2));
  expect(await storedIds()).toEqual(["1", "2"]);
});

test("after a failed reopening the next write works, and the failed one follows with no reload", async () => {
  const scores = await tabWithDroppedConnection();
  const mend = refuseToOpen();
  await expect(scores.save(score(2))).rejects.toThrow("is blocked. The game will keep trying");

  mend();
  await scores.save(score(3));
  expect(await topIds(scores)).toEqual(["3", "2", "1"]);
  vi.runOnlyPendingTimers();
  await expect.poll(storedIds).toEqual(["1", "2", "3"]);
  await expect.poll(() => Object.keys(localStorage)).toEqual([]);
});

test("a database that did not open at first is tried again", async () => {
  const mend = refuseToOpen();
  const { scores } = openTab();
  await expect(scores.ranking(ROGUE)).rejects.toThrow("blocked");

  mend();
  await scores.save(score(1));
  expect(await storedIds()).toEqual(["1"]);
});

test("what could not be written is there at the next load", async () => {
  const { scores, profile } = openTab();
  const mend = fillDisk();
  await expect(scores.save(score(1))).rejects.toThrow("full");
  await expect(profile.set(MASTER_VOLUME, 5)).rejects.toThrow("full");

  mend();
  expect((await loadedProfile()).get(MASTER_VOLUME)).toBe(5);
  await expect.poll(storedIds).toEqual(["1"]);
});

test("a write is safe from the instant that it is begun", async () => {
  const closing = openTab();
  // The page is gone before its database answers.
  const read = vi.spyOn(Database.prototype, "read").mockReturnValue(new Promise(() => {}));
  void closing.scores.save(score(1));
  void closing.profile.set(NICKNAME, "Zoë");
  expect(Object.keys(localStorage)).toHaveLength(2);
  await expect.poll(() => read.mock.calls.length).toBe(2);
  read.mockRestore();

  expect((await loadedProfile()).get(NICKNAME)).toBe("Zoë");
  await expect.poll(storedIds).toEqual(["1"]);
});

test("storage that says nothing is given up on after four seconds", async () => {
  vi.spyOn(IDBFactory.prototype, "open").mockImplementation(() => ({}));
  const failed = vi.fn();
  openTab().scores.ranking(ROGUE).catch(failed);

  await vi.advanceTimersByTimeAsync(3000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1500);
  expect(failed.mock.calls[0][0].message).toContain("does not answer");
});

test("a long read that keeps getting answers is never given up on", async () => {
  const { scores } = openTab();
  await scores.merge(Array.from({ length: 3500 }, (_, points) => score(points)));

  const { getAll } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(function (...range) {
    queueMicrotask(() => vi.advanceTimersByTime(3000));
    return getAll.apply(this, range);
  });
  expect((await scores.all()).records).toHaveLength(3500);
});

test("without localStorage the database still works, and a failure says that the tab must stay open", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { scores } = openTab();
  await scores.save(score(1));

  const mend = fillDisk();
  await expect(scores.save(score(2))).rejects.toThrow("while this tab is open");
  mend();
  vi.runOnlyPendingTimers();
  await expect.poll(storedIds).toEqual(["1", "2"]);
});

test("a game that went on loses its earlier row only once the better one is stored", async () => {
  const { scores } = openTab();
  await scores.save(score(100));
  const mend = fillDisk();
  await expect(scores.saveOver(score(100), score(900))).rejects.toThrow("full");
  await expect(scores.save(score(900, { name: "B" }))).rejects.toThrow("full");
  expect([await storedIds(), await topIds(scores)]).toEqual([["100"], ["900"]]);

  mend();
  openTab();
  await expect.poll(async () => Object.values(await stored("scores"))).toEqual([score(900, { name: "B" })]);
});

test("a failed write never undoes a later one from another tab", async () => {
  const [one, two] = [await loadedProfile(), await loadedProfile()];
  const mend = fillDisk();
  await expect(one.set(MASTER_VOLUME, 1)).rejects.toThrow("full");
  mend();
  await two.set(MASTER_VOLUME, 2);

  vi.runOnlyPendingTimers();
  await one.set(SHAKE, false);
  expect((await loadedProfile()).get(MASTER_VOLUME)).toBe(2);
});

test("a setting from a newer version is never written over, though the change holds for the visit", async () => {
  const newer = { "setting/shake": { version: 3, id: "shake", value: { strength: 3 } } };
  await stored("profile", newer);
  const { profile } = openTab();

  expect(await profile.load()).toBe(1);
  await expect(profile.set(SHAKE, false)).rejects.toThrow("newer version");
  expect([profile.get(SHAKE), await stored("profile")]).toEqual([false, newer]);
});
