import { expect, test } from "./arcade.ts";
import { layoutFaults } from "./layout-faults.ts";

test.use({ viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: "reduce" } });

test("a match for two earns a feat, and both its names reach the Logbook", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");
  for (const key of ["ArrowUp", "KeyS"]) await page.keyboard.down(key);
  await arcade.until(() => document.querySelector(".feat-notices")?.textContent.includes("Friendly Fire"));
  for (const key of ["ArrowUp", "KeyS"]) await page.keyboard.up(key);

  await arcade.scene("Winner");
  await arcade.settle();
  await expect(page.getByRole("list", { name: "Feats earned" })).toHaveText("Friendly Fire");
  await page.getByLabel("Loser").pressSequentially("<b>Bo");
  await page.getByLabel("Winner").fill("Ana");
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  await arcade.click("Menu");
  await expect(page.locator(".card", { hasText: "Duel" }).locator(".completion")).toContainText("2%");
  await arcade.click("Logbook");
  await arcade.click("Duel", "tab");
  await expect(page.locator(".rivalries li")).toHaveText("Ana1:0<b>Bo");
});

test("every page fits a small phone, and the assist opens a scheme", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Assists", "tab");
  await arcade.click("Open everything", "switch");
  await arcade.press("Escape");
  await arcade.click("Logbook");
  await arcade.scene("Logbook");

  const shown = () => page.getByRole("tabpanel").getAttribute("aria-label");
  const first = await shown();
  do {
    expect.soft(await page.evaluate(layoutFaults), await shown()).toEqual([]);
    await arcade.press("ArrowRight");
  } while ((await shown()) !== first);

  await arcade.press("ArrowLeft");
  await page.getByRole("button", { name: "Starlight" }).click();
  await expect(page.getByRole("button", { pressed: true })).toContainText("Starlight");
});
