import { expect, test } from "./arcade.ts";

test("Onslaught starts from the menu, its horde can be shot, and it continues after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await arcade.play("Bullet Hell", { Mode: "Onslaught" });
  await page.keyboard.down("KeyJ");
  await arcade.until(({ enemies, score }) => enemies > 0 && score > 0);
  await page.keyboard.up("KeyJ");

  await arcade.press("Escape");
  const paused = await arcade.scene("Pause");
  await expect(page.getByRole("button", { name: "Edit level" })).toBeHidden();
  await arcade.click("Save and quit");
  await arcade.scene("Menu");
  await arcade.openMenu();
  await page
    .getByRole("button", { name: /^Continue/ })
    .first()
    .click();
  const continued = await arcade.until(({ mode, scene }) => mode === "bullet-hell" && scene !== "Menu");
  expect([continued.score, continued.enemies]).toEqual([paused.score, paused.enemies]);
});

test("&stress=N keeps N enemies and 3N shots alive", async ({ arcade }) => {
  await arcade.open("?mode=bullet-hell&variant=onslaught&seed=1&stress=200");
  const { enemies, bullets } = await arcade.ticks(20);
  expect([enemies, bullets]).toEqual([200, 600]);
});
