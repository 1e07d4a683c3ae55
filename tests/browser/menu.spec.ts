import { expect, test } from "./arcade.ts";
import { PROFILE, stored } from "./storage.ts";

test("a newcomer is playing after three presses", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.press("Enter");
  await arcade.scene("Menu");
  await arcade.press("Enter");
  await page.locator(".game-page").waitFor();
  await arcade.press("Enter");
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders" });
});

test("a poster stands in for the autopilot, which rests for those who prefer less motion", async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.openMenu();
  await expect(page.locator(".billboard")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".billboard")).toBeHidden();
  await expect.poll(() => arcade.coloursOnStage()).toBeGreaterThan(20);
});

test("two players are no difficulty, and choosing them keeps the one that was set", async ({
  arcade,
  page,
}) => {
  const difficulty = page.getByRole("spinbutton", { name: "Difficulty" });
  await arcade.openMenu();
  await arcade.openGame("Duel");
  await arcade.press("ArrowLeft");
  await expect(difficulty).toContainText("InHuman");

  await arcade.press("ArrowUp", "ArrowUp", "ArrowRight");
  await expect(difficulty).toHaveCount(0);
  await arcade.press("ArrowRight");
  await expect(difficulty).toContainText("InHuman");

  await arcade.press("Escape");
  await expect(page.locator(".card:focus")).toContainText("Duel");
  await arcade.play("Duel", { Players: "2" }, "Gates");
  await arcade.press("Escape");
  await expect(page.getByText("Duel · Standard, 2 players")).toBeVisible();
});

test("a stored choice of the two-player table opens as two players", async ({ arcade, page }) => {
  await arcade.openMenu();
  await stored(page, PROFILE, [["setting/last-rank", { version: 1, id: "last-rank", value: "two-players" }]]);
  await arcade.openMenu();
  await arcade.openGame("Duel");
  await expect(page.getByRole("spinbutton")).toHaveText(["ModeStandard", "Players2"]);
  await page.getByRole("spinbutton", { name: "Players" }).press("ArrowRight");
  await expect(page.getByRole("spinbutton")).toHaveText(["ModeStandard", "Players1", "DifficultyRogue"]);
});

test("a double click on a card only opens its page", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await arcade.openMenu();
  // The page's first way to play comes up under this card.
  await page.locator(".card", { hasText: "Duel" }).dblclick({ position: { x: 300, y: 100 } });
  await arcade.frames(3);
  await expect(page.getByRole("spinbutton")).toHaveText(["ModeStandard", "Players1", "DifficultyRogue"]);
});

test("the menu's speaker and the switch in Options are one setting", async ({ arcade, page }) => {
  await arcade.openMenu();
  await arcade.click("Mute");
  await expect(page.getByRole("button", { name: "Mute", pressed: true })).toBeVisible();
  await arcade.click("Options");
  await expect(page.getByRole("switch", { name: "Mute" })).toBeChecked();
});

test("a slider is dragged by its thumb, from any corner of a 44 px target", async ({ arcade, page }) => {
  await arcade.openMenu();
  await arcade.click("Options");
  const slider = page.getByLabel("Master volume");
  // The panel rises in steps, between which it seems to have settled.
  await page
    .locator(".panel")
    .evaluate((panel) => Promise.all(panel.getAnimations().map(({ finished }) => finished)));
  await slider.hover();
  const { x, y, width } = await slider.boundingBox();

  // A press beside the thumb would move it at once.
  await page.mouse.move(x + (width - 44) * 0.8 + 42, y + 2);
  await page.mouse.down();
  await expect(slider).toHaveValue("80");
  await page.mouse.move(x + (width - 44) * 0.3 + 42, y + 2);
  await expect(slider).toHaveValue("30");
});
