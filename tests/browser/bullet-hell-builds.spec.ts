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

test("Practice flies a build that is put together on its page, and keeps it over a reload", async ({
  arcade,
  page,
}) => {
  const openPractice = async () => {
    await arcade.openGame("Bullet Hell");
    await arcade.click("Practice");
  };
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Assists", "tab");
  await arcade.click("Open everything", "switch");
  await arcade.press("Escape");
  await openPractice();

  const build = page.getByRole("spinbutton", { name: "Build" });
  await build.press("ArrowLeft");
  await arcade.click("Edit build", "switch");
  for (const name of ["Arc", "Arc", "Capacitor", "Capacitor", "Railgun", "Done"]) await arcade.click(name);
  await expect(page.getByRole("button", { name: "Keyhole" })).toBeFocused();

  await arcade.openMenu();
  await openPractice();
  await build.press("ArrowLeft");
  await expect(build).toHaveAttribute("aria-valuetext", "My own");
  await arcade.click("Keyhole");
  await arcade.scene("Gameplay");
  await arcade.press("Escape");
  await expect(page.getByRole("list", { name: "Build" }).getByRole("listitem")).toHaveText([
    "Kestrel",
    "Tempest",
    "Railgun",
  ]);
});
