// Reaches into the page's IndexedDB as another tab, or another release, would.

import { readFileSync } from "node:fs";

export const SCORES = "farside-arcade-scores";
export const PROFILE = "farside-arcade-profile";

/** Read as text, because the games' modules need Vite. */
const INVADERS_RULES = Number(
  readFileSync("src/games/invaders/game.ts", "utf8").match(/rulesVersion: (\d+)/)[1],
);

export function scoreRecord(points, id = String(points), changes = {}) {
  const date = "2027-01-01T00:00:00.000Z";
  const value = {
    version: 2,
    id,
    mode: "invaders",
    rank: "rogue",
    name: `Pilot ${id}`,
    score: points,
    livesLost: 1,
    ticks: 600,
    date,
    note: "",
    rules: INVADERS_RULES,
    start: { seed: id, level: null, options: {} },
    versus: null,
    details: [["Wave", "1"]],
    ...changes,
  };
  return [`${value.mode}/${value.rank}@${value.rules}/${points}/${value.date}/${id}`, value];
}

/** Writes any records that are given, and returns all that the database then holds. */
export function stored(page, name, records = []) {
  return page.evaluate(
    async ([database, entries]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      const connection = await done(opening);

      const store = connection.transaction("records", "readwrite").objectStore("records");
      for (const [key, value] of entries) store.put(value, key);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      connection.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    },
    [name, records],
  );
}

export async function storedNames(page) {
  return Object.values(await stored(page, SCORES))
    .map(({ name }) => name)
    .sort();
}

export async function openData(arcade) {
  await arcade.click("Options");
  await arcade.click("Data", "tab");
}

export async function importFile(arcade, file) {
  const choosing = arcade.page.waitForEvent("filechooser");
  await arcade.click("Import a file");
  await (await choosing).setFiles(file);
}
