import { expect, test } from "./arcade.ts";
import { plugPads } from "./pad.ts";

test("a pad alone goes from the logo through a game and a nickname to the table", async ({
  arcade,
  page,
}) => {
  const [pad] = await plugPads(arcade);
  await arcade.hurry();
  await arcade.open();
  await pad.press("X");
  await arcade.scene("Menu");
  await pad.press("A", "Left", "Left", "A");
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders", lives: 1 });

  await pad.press("Start");
  await arcade.scene("Pause");
  await pad.press("Start");
  await arcade.scene("Ending");
  expect(await page.evaluate(() => rumbles)).toBeGreaterThan(0);

  await arcade.settle();
  await pad.press("A", "Right", "A", "Down", "A", "Down", "Down", "Right", "A");
  await expect(page.locator("tr.new bdi")).toHaveText("BO");
  await expect(page.locator(".footer .for-pad")).toBeVisible();
  await pad.press("B");
  await arcade.scene("Menu");
});

for (const link of ["invaders&difficulty=rogue", "duel", "bullet-hell", "side-scroll&level=tutorial"]) {
  test(`a pad moves in ${link}, and unplugging it pauses`, async ({ arcade }) => {
    const [pad] = await plugPads(arcade);
    await arcade.hurry();
    await arcade.open(`?mode=${link}&seed=1`);
    const { player } = await arcade.ticks(1);
    await pad.tilt(1, 0);
    await arcade.until((state, x) => state.player.x > x + 30, player.x);
    await pad.unplug();
    await arcade.scene("Pause");
  });
}

test("the right stick fires in Bullet Hell", async ({ arcade }) => {
  const [pad] = await plugPads(arcade);
  await arcade.open("?mode=bullet-hell&seed=1");
  expect((await arcade.ticks(5)).bullets).toBe(0);
  await pad.tilt(0, 0, 1, 0);
  await arcade.until(({ bullets, tick }) => bullets > 0 && tick < 200);
});

test("in Duel the second pad has the top seat", async ({ arcade }) => {
  const [, top] = await plugPads(arcade, 2);
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");
  const { player } = await arcade.ticks(1);
  await top.tilt(1, 0);
  await top.hold("A");
  expect((await arcade.until(({ bullets }) => bullets > 0)).player).toEqual(player);
  expect((await arcade.ticks(20)).player).toEqual(player);
});

test("a rebound key and pad button play, show in Help, name their conflict, and reset", async ({
  arcade,
  page,
}) => {
  const [pad] = await plugPads(arcade);
  const slot = (name) => page.getByRole("button", { name });
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Controls", "tab");

  await slot(/^left, key 1/i).click();
  await arcade.press("Space");
  await expect(page.getByText(/Space was taken by Fire/)).toBeVisible();
  await slot(/^fire, pad button 1/i).click();
  await pad.hold("B");
  await expect(slot(/^fire, pad button 1: B/i)).toBeVisible();
  await pad.press("B");
  await arcade.press("Escape");

  await arcade.click("Help");
  await expect(page.locator(".controls.for-keys .prompt", { hasText: /left/i }).first()).toContainText(
    "Space",
  );
  await arcade.press("Escape");
  await arcade.scene("Menu");
  const { player } = await arcade.play("Invaders");
  await page.keyboard.down("Space");
  await arcade.until((state, x) => state.player.x < x - 20, player.x);
  await page.keyboard.up("Space");

  await arcade.press("Escape");
  await arcade.click("Options");
  await arcade.click("Controls", "tab");
  await arcade.click("Reset");
  await expect(slot(/^fire, key 1: Space/i)).toBeVisible();
});

test("auto-fire fires with no key down, and a slowed game is not ranked", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Assists", "tab");
  for (const name of ["Auto-fire", "Dimmed backdrop", "High-contrast bullets"])
    await arcade.click(name, "switch");
  await page.getByLabel("Game speed").press("ArrowLeft");
  await arcade.press("Escape");
  await arcade.scene("Menu");

  await arcade.play("Invaders", { Difficulty: "InHuman" });
  await arcade.until(({ score }) => score > 0);
  await arcade.scene("Ending");
  await expect(page.getByText("Not ranked. The game was slowed.")).toBeVisible();
});
