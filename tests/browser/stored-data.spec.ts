import { readFileSync } from "node:fs";
import { ArcadePage, expect, test } from "./arcade.ts";
import { PROFILE, SCORES, scoreRecord, stored, storedNames } from "./storage.ts";

const FAULTS = {
  blocked() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
  full() {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "does not answer"() {
    IDBFactory.prototype.open = () => ({});
  },
};

async function openData(arcade) {
  await arcade.click("Options");
  await arcade.click("Data", "tab");
}

async function importFile(arcade, file) {
  const choosing = arcade.page.waitForEvent("filechooser");
  await arcade.click("Import a file");
  await (await choosing).setFiles(file);
}

for (const [error, plant] of Object.entries(FAULTS)) {
  test(`with storage that is "${error}" the game plays, and says that the score is unsaved`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(`(${String(plant).replace(/^[^(]+/, "function")})()`);
    await arcade.hurry();
    await arcade.lose();
    await expect(page.locator(".standing")).toHaveText(new RegExp(`not saved.*${error}`));

    await arcade.press("KeyA", "Enter");
    await expect(page.getByRole("tabpanel")).toContainText(new RegExp(`not saved.*${error}`));
    await expect(page.locator("tr.new")).toHaveCount(1);
  });
}

test("two tabs submit at once, and both scores survive", async ({ arcade, context, site }) => {
  const other = new ArcadePage(await context.newPage(), site.url);
  for (const [name, tab] of [
    ["One", arcade],
    ["Two", other],
  ]) {
    await tab.page.bringToFront();
    await tab.hurry();
    await tab.lose();
    await tab.page.getByLabel("Nickname").fill(name);
  }
  await Promise.all([arcade.press("Enter"), other.press("Enter")]);

  await expect.poll(() => storedNames(arcade.page)).toEqual(["One", "Two"]);
});

test("closing the tab at the nickname prompt does not lose the score", async ({
  arcade,
  page,
  context,
  site,
}) => {
  await arcade.hurry();
  await arcade.lose();
  await page.close();

  const later = new ArcadePage(await context.newPage(), site.url);
  await later.openMenu();
  expect(Object.values(await stored(later.page, SCORES))).toMatchObject([
    { version: 1, name: "Pilot", rank: "inhuman" },
  ]);
});

test("corrupt and newer records are told of, and are still there after clearing, which asks first", async ({
  arcade,
  page,
}) => {
  const unreadable = [["invaders/rogue/900/x/1", "\u0000junk"], scoreRecord(800, "new", { version: 2 })];
  await arcade.openMenu();
  await stored(page, SCORES, [scoreRecord(5), ...unreadable]);

  await arcade.click("High Scores");
  await expect(page.getByRole("tabpanel")).toContainText("Pilot 5");
  await expect(page.getByRole("tabpanel")).toContainText("2 records could not be read");
  await arcade.press("Escape");

  await openData(arcade);
  await arcade.click("Clear all scores");
  await arcade.press("Enter");
  expect(Object.keys(await stored(page, SCORES))).toHaveLength(3);
  await arcade.click("Clear all scores");
  await arcade.click("Yes, clear them");
  await expect(page.getByText("Cleared 1 score.")).toBeVisible();
  expect(await stored(page, SCORES)).toEqual(Object.fromEntries(unreadable));
});

test("what version 1 stored opens whole", async ({ arcade, page }) => {
  await arcade.openMenu();
  const fixture = JSON.parse(readFileSync("tests/fixtures/stored-v1.json", "utf8"));
  for (const name of [SCORES, PROFILE]) await stored(page, name, Object.entries(fixture[name]));

  await arcade.openMenu();
  await expect(page.getByRole("button", { name: /Invaders/i })).toContainText("Best 4,210");
  await page.getByRole("button", { name: /Space Escape/i }).click();
  await expect(
    page.getByRole("group", { name: "Space Escape" }).getByRole("button", { name: /Mars/i }),
  ).toBeVisible();
  await arcade.press("Escape");
  await arcade.click("Options");
  await expect(page.getByLabel("Master volume")).toHaveValue("30");
});

test("an export imports again, twice without harm, and a wrong file changes nothing", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await openData(arcade);
  await importFile(arcade, { name: "cat.json", mimeType: "application/json", buffer: Buffer.from("[1]") });
  await expect(
    page.getByText('Nothing was imported from "cat.json": it is not a Farside Arcade export.'),
  ).toBeVisible();
  expect(await stored(page, SCORES)).toEqual({});

  await importFile(arcade, "tests/fixtures/export-v1.json");
  await expect(page.getByText("Imported 4 new scores")).toBeVisible();
  const downloading = page.waitForEvent("download");
  await arcade.click("Export to a file");
  const exported = await (await downloading).path();
  expect(JSON.parse(readFileSync(exported, "utf8"))).toMatchObject({
    scores: { length: 4 },
    settings: { length: 4 },
    progress: { length: 2 },
  });

  await importFile(arcade, exported);
  await expect(page.getByText("Imported 0 new scores")).toBeVisible();
});

test("of 10,000 scores the table reads only its ten", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      window.reads++;
      return get.call(this, key);
    };
  });
  await arcade.openMenu();
  await stored(
    page,
    SCORES,
    Array.from({ length: 10_000 }, (_, points) => scoreRecord(points)),
  );

  await arcade.openMenu();
  await arcade.click("High Scores");
  await expect(page.locator("tbody tr").last()).toContainText("9,990");
  expect(await page.evaluate(() => window.reads)).toBeLessThan(20);
});
