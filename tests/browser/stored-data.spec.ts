import { readFileSync } from "node:fs";
import { ArcadePage, expect, test } from "./arcade.ts";
import { importFile, openData, PROFILE, SCORES, scoreRecord, stored, storedNames } from "./storage.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";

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
    { version: 2, name: "Pilot", rank: "inhuman" },
  ]);
});

test("corrupt and newer records are told of, and are still there after clearing, which asks first", async ({
  arcade,
  page,
}) => {
  const unreadable = [[scoreRecord(900)[0], "\u0000junk"], scoreRecord(800, "new", { version: 3 })];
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

test("what version 1 stored opens whole, under Earlier rules", async ({ arcade, page }) => {
  await arcade.openMenu();
  const fixture = JSON.parse(readFileSync("tests/fixtures/stored-v1.json", "utf8"));
  for (const name of [SCORES, PROFILE]) await stored(page, name, Object.entries(fixture[name]));

  await arcade.openMenu();
  await arcade.click("High Scores");
  await expect(page.getByText("Your older scores are under Earlier rules.")).toBeVisible();
  await arcade.click("Earlier rules", "tab");
  await expect(page.locator("tbody tr")).toContainText(["<b>Zoë</b> 月4,210", "Pilot980"]);
  await arcade.click("Space Escape", "tab");
  await arcade.click("Earlier rules", "tab");
  await expect(page.getByRole("definition")).toHaveText("2:00.0");
  await arcade.press("Escape");

  await arcade.click("Options");
  await expect(page.getByLabel("Master volume")).toHaveValue("30");
  await arcade.press("Escape");
  await page.getByRole("button", { name: /Space Escape/i }).click();
  await expect(page.getByRole("button", { name: /Mars/i })).toBeVisible();
});

test("a change made as the page goes is there at the next load", async ({ arcade, page }) => {
  await arcade.openMenu();
  await arcade.click("Options");
  await page.getByLabel("Master volume").evaluate((slider) =>
    addEventListener("pagehide", () => {
      // Nothing that is asked of the database now gets through.
      IDBObjectStore.prototype.put = () => ({});
      slider.value = "20";
      slider.dispatchEvent(new Event("input"));
    }),
  );

  await arcade.openMenu();
  await expect.poll(() => stored(page, PROFILE)).toMatchObject({ "setting/master-volume": { value: 20 } });
});

test("an export imports again, twice without harm, and a wrong file changes nothing", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await openData(arcade);
  await expect(page.getByText("This browser has not agreed to keep your records")).toBeVisible();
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

test("any row can be reached, filtered, renamed, deleted and played again, by keys", async ({
  arcade,
  page,
}) => {
  const today = new Date().toISOString();
  const records = Array.from({ length: 125 }, (_, points) =>
    scoreRecord(points, `s${points}`, {
      name: points % 2 ? "Odd" : "Even",
      date: points < 3 ? today : LONG_AGO,
    }),
  );
  const rows = page.locator("tbody tr");
  const press = async (name) => {
    await page.getByRole("button", { name, exact: true }).focus();
    await arcade.press("Enter");
  };
  await arcade.openMenu();
  await stored(page, SCORES, records);
  await arcade.click("High Scores");

  await rows.nth(9).focus();
  await arcade.press("ArrowDown");
  await expect(page.locator("tr:focus td").first()).toHaveText("11");
  await page.getByRole("button", { name: "Next" }).focus();
  await arcade.press("ArrowRight", "Enter", "Enter");
  await expect(rows.locator("td:first-child")).toHaveText(["121", "122", "123", "124", "125"]);

  await page.getByRole("switch", { name: "This week" }).click();
  await expect(rows).toHaveCount(3);
  await expect(page.getByLabel("Player")).toHaveAttribute("aria-valuemax", "3");
  await arcade.press("ArrowUp", "ArrowRight");
  await expect(rows.locator("td:nth-child(3)")).toHaveText(["2", "0"]);

  await arcade.press("ArrowDown", "ArrowDown", "Enter");
  await press("Delete");
  await arcade.press("ArrowRight", "Enter");
  await expect(page.locator("tr:focus td:nth-child(3)")).toHaveText("0");
  await arcade.press("Enter");
  await press("Rename");
  await page.keyboard.type("was d");
  await arcade.press("Enter");
  await expect(rows.locator("bdi")).toHaveText(["was d"]);
  await expect.poll(async () => (await storedNames(page)).slice(122)).toEqual(["Odd", "was d"]);

  await arcade.press("Enter");
  await expect(page.getByRole("group", { name: "Score details" })).toContainText("Seeds0Wave1");
  await press("Play this seed");
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders" });
});
