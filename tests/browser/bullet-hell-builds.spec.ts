import { expect, test } from "./arcade.ts";

/** Weak enemies on every side, so that a level-up comes within seconds. */
const CROWD = { "crowd.txt": "size 4 4\nasteroids 0\nenemies 12\nquota 90\nenemy dart 1" };

test("after a reroll by key and one by mouse a card is taken, and Pause shows it beside the ship", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.drop(CROWD);
  await arcade.scene("Gameplay");
  await page.keyboard.down("KeyW");
  await page.keyboard.down("KeyJ");
  await expect(page.locator("#frame")).toHaveClass(/waiting/, { timeout: 60_000 });
  await page.keyboard.up("KeyW");
  await page.keyboard.up("KeyJ");

  await arcade.settle();
  await arcade.ticks(30);
  await arcade.press("KeyR");
  await arcade.ticks(30);
  await arcade.pointAt(320, 306);
  await page.mouse.down();
  await page.mouse.up();
  await arcade.ticks(30);
  await expect(page.locator("#frame")).toHaveClass(/waiting/);

  await arcade.press("Digit1");
  await arcade.ticks(2);
  await arcade.press("Escape");
  await expect(page.getByRole("list", { name: "Build" }).getByRole("listitem")).toHaveText(["Kestrel", /\w/]);
});
