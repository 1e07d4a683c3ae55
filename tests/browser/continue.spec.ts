// A run outlasts its tab.

import { ArcadePage, expect, test } from "./arcade.ts";
import { PROFILE, SCORES, stored } from "./storage.ts";

const INVADERS = "?mode=invaders&difficulty=rogue&seed=1";
const continueButton = (page) => page.getByRole("button", { name: /^Continue/ });
const storedScores = async (page) => Object.values(await stored(page, SCORES)).map(({ score }) => score);

async function scoreAndPause(arcade, link = INVADERS) {
  await arcade.open(link);
  await arcade.page.keyboard.down("Space");
  await arcade.until(({ score }) => score > 0);
  await arcade.page.keyboard.up("Space");
  await arcade.press("Escape");
  return arcade.scene("Pause");
}

for (const [mode, key] of [
  ["invaders", "ArrowLeft"],
  ["duel", "ArrowLeft"],
  ["bullet-hell", "KeyW"],
  ["side-scroll", "KeyD"],
]) {
  test(`a reload in the middle of ${mode} returns to it, paused, at the same tick`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`?mode=${mode}`);
    await arcade.press("Enter");
    await page.keyboard.down(key);
    await arcade.ticks(30);
    await page.evaluate(() =>
      addEventListener("pagehide", () => sessionStorage.setItem("last", JSON.stringify(farside.state()))),
    );
    await page.reload();
    await page.locator(".screen.pause").waitFor();

    const last = await page.evaluate(() => JSON.parse(sessionStorage.getItem("last")));
    expect(await arcade.state()).toEqual({ ...last, scene: "Pause" });
    await page.keyboard.up(key);
    await arcade.press("Escape");
    await arcade.ticks(5);
  });
}

test("a saved run is the menu's first entry, outlasts another game, and ranks when it is given up", async ({
  arcade,
  page,
}) => {
  const paused = await scoreAndPause(arcade);
  await arcade.click("Save and quit");
  await expect(continueButton(page)).toBeFocused();
  await expect(continueButton(page)).toContainText(`${paused.score}Invaders · Wave 1`);

  await arcade.open("?mode=duel");
  expect(await arcade.ticks(2)).toMatchObject({ scene: "Gameplay", mode: "duel" });
  await arcade.openMenu();
  await arcade.click("Saved runs");
  await page.getByRole("button", { name: /^Invaders/ }).click();
  expect(await arcade.scene("Pause")).toEqual(paused);

  await page.getByRole("button", { name: "Restart" }).dblclick();
  await expect(page.getByRole("alertdialog")).toContainText(`It ranks with ${paused.score} points.`);
  await arcade.click("Yes, restart");
  await arcade.until(({ scene, score }) => scene === "Gameplay" && score === 0);
  await expect.poll(() => storedScores(page)).toEqual([paused.score]);
});

test("a run that another tab continues leaves this one, ranks once, and is then gone", async ({
  arcade,
  page,
  context,
}) => {
  await arcade.open("?mode=invaders&difficulty=inhuman&seed=1");
  await arcade.ticks(5);
  await arcade.press("Escape");
  await arcade.scene("Pause");

  const other = new ArcadePage(await context.newPage(), arcade.url);
  await other.hurry();
  await other.openMenu();
  await continueButton(other.page).click();
  await other.scene("Pause");
  await expect(page.getByText("Another tab has continued or ended this run.")).toBeVisible();

  await other.press("Escape");
  await other.scene("Ending");
  await other.page.close();
  await arcade.openMenu();
  await expect(continueButton(page)).toHaveCount(0);
  expect(await storedScores(page)).toHaveLength(1);
});

test("a run is saved as it is played, and after a change of rules goes on from its stage's start", async ({
  arcade,
  page,
}) => {
  const savedRuns = async () =>
    Object.entries(await stored(page, PROFILE)).filter(([key]) => key.startsWith("run/"));
  await arcade.open(INVADERS);
  await expect.poll(savedRuns).toHaveLength(1);
  expect((await arcade.state()).scene).toBe("Gameplay");

  await arcade.openMenu();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  const [[key, record]] = await savedRuns();
  record.run.exact.rules = "older";
  await stored(page, PROFILE, [[key, record]]);

  await continueButton(page).click();
  expect(await arcade.scene("Pause")).toMatchObject({ tick: 0, lives: record.run.lives });
  await expect(page.getByText(/The game has changed.*start of Wave 1/)).toBeVisible();
});
