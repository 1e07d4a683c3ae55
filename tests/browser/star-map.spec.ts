import { expect, test } from "./arcade.ts";

test("the star map leads into the journey and the trials, and the player comes back to it", async ({
  arcade,
  page,
}) => {
  const map = page.getByRole("group", { name: "Star map" });
  await arcade.openMenu();
  await arcade.openGame("Space Escape");
  await arcade.press("Enter");
  await expect(map.getByRole("button", { name: /^Tutorial/ })).toBeFocused();

  await map.getByRole("button", { name: /^Rift boss.*Locked/ }).click();
  await expect(map.getByText(/^Clear .* to open it/)).toBeVisible();
  await map.getByRole("button", { name: /^Tutorial/ }).click();
  await arcade.press("Enter");
  await arcade.scene("Gameplay");
  await arcade.ticks(5);

  // A continued run has no page to remember.
  await page.reload();
  await arcade.scene("Pause");
  await arcade.click("Save and quit");
  await expect(map.getByRole("button", { name: /^Tutorial/ })).toBeFocused();

  await arcade.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  const start = await arcade.scene("Gameplay");
  await page.keyboard.down("KeyD");
  await arcade.until(({ player }, x) => player.x > x + 100, start.player.x);
  await page.keyboard.up("KeyD");
  await arcade.press("KeyR");
  await arcade.until(({ player }, x) => player.x === x, start.player.x);
  await expect(page.locator(".controls-card")).toHaveCount(0);
});

test("one's own level has a trial, whose medals come from the time to beat", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.drop({ "ground.txt": "20 2 0 0", "level.txt": "serpent 0\nstart 5 4\nportal 30 4" });
  await arcade.scene("Gameplay");
  await page.keyboard.down("KeyD");
  await arcade.scene("Winner");
  await page.keyboard.up("KeyD");

  await arcade.click("Time trial");
  await arcade.scene("Gameplay");
  await page.keyboard.down("KeyJ");
  await page.keyboard.down("KeyD");
  await arcade.scene("Winner");
  await expect(page.getByRole("heading", { name: "Gold medal" })).toBeVisible();
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

  test("a phone has full-size words upright, and every way to play in sight both ways up", async ({
    arcade,
    page,
  }) => {
    await arcade.openMenu();
    await arcade.openGame("Space Escape");
    await arcade.press("Enter");
    await expect(page.locator(".stop-card")).toHaveCSS("font-size", "12px");

    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ["Back", /^Tutorial/, "Play", "Gold ghost"])
        await expect(page.locator(".star-map").getByRole("button", { name })).toBeInViewport({ ratio: 0.99 });
    }
  });
});
