// A browser's storage in Node: the real localforage, over fake-indexeddb and a localStorage.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { setCurrentRules } from "#storage/current-rules";
import { Database } from "#storage/database";
import { openStore } from "#storage/key-value-store";
import { Profile } from "#storage/profile";
import { Scores } from "#storage/scores";

export const ROGUE = { mode: "invaders", rank: "rogue" };
const LEVEL_HASH = "0123456789abcdef";

let browsers = 0;

/** Its items are its own properties, as in a browser. */
class LocalStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function playUnder(rules, levelHash = LEVEL_HASH) {
  setCurrentRules({ versionOf: () => rules, levelHashOf: () => levelHash });
}

/** Moves to another browser, which has nothing stored. */
export function newBrowser() {
  browsers++;
  vi.stubGlobal("localStorage", new LocalStorage());
}

beforeEach(() => {
  newBrowser();
  playUnder(2);
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A page that has just loaded. */
export function openTab(kinds) {
  const store = (name) => openStore(`${name}-${browsers}`);
  return {
    scores: new Scores(store("farside-arcade-scores")),
    profile: new Profile(store("farside-arcade-profile"), kinds),
  };
}

export async function loadedProfile(kinds) {
  const { profile } = openTab(kinds);
  await profile.load();
  return profile;
}

/** Writes any records that are given, and returns all that the database then holds, without the journal. */
export async function stored(name, records = {}) {
  const database = new Database(`farside-arcade-${name}-${browsers}`);
  await database.writeAll(Object.entries(records));
  return Object.fromEntries(await database.entries(""));
}

/** Makes every write fail as on a full disk, until the returned function is called. */
export function fillDisk() {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  return () => put.mockRestore();
}

export function fixture(name) {
  return readFileSync(`tests/fixtures/${name}.json`, "utf8");
}

export function score(points, changes = {}) {
  return {
    version: 2,
    id: String(points),
    ...ROGUE,
    rules: 2,
    name: "A",
    score: points,
    livesLost: 0,
    ticks: 1,
    date: "2027-01-01T00:00:00.000Z",
    note: "",
    start: null,
    versus: null,
    details: [],
    ...changes,
  };
}

export async function topIds(scores, table = ROGUE) {
  return (await (await scores.ranking(table)).top(10)).records.map(({ id }) => id);
}
