import { expect, test } from "./arcade.ts";
import { fingersOn } from "./fingers.ts";
import { storedNames } from "./storage.ts";

test("two people hold their keys at once, play to a win and sign it", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");

  // Both fly to the left wall, firing. There, nothing stands between them.
  const keys = ["ArrowLeft", "ArrowDown", "KeyA", "KeyS"];
  for (const key of keys) await page.keyboard.down(key);
  await arcade.until(({ player, bullets }) => player.x < 120 && bullets >= 2);

  // Cyan stops firing, so only Amber's held keys can end the match.
  await page.keyboard.up("ArrowDown");
  await arcade.scene("Winner");
  for (const key of keys) await page.keyboard.up(key);
  await expect(page.getByRole("heading", { name: "Amber wins" })).toBeVisible();
  await expect(page.locator('dt:text-is("Tally") + dd')).toHaveText("Cyan 0 : Amber 1");

  await expect(page.getByRole("button", { name: "Rematch" })).toBeFocused();

  await arcade.settle();
  await page.keyboard.type("sad jkl");
  await page.keyboard.press("Enter");
  await arcade.scene("HighScore");
  await expect(page.getByRole("row", { name: /sad jkl/ })).toBeVisible();

  // Cyan takes the rematch, and is not recorded under Amber's nickname.
  await page.keyboard.press("Enter");
  await arcade.scene("Gameplay");
  for (const key of keys.slice(0, 3)) await page.keyboard.down(key);
  await arcade.scene("Winner");
  await expect(page.locator('dt:text-is("Tally") + dd')).toHaveText("Cyan 1 : sad jkl 1");
  await page.keyboard.press("Enter");
  await arcade.scene("Gameplay");
  await expect.poll(() => storedNames(page)).toEqual(["Cyan", "sad jkl"]);
});

test("against the computer either set of keys flies the bottom ship, and a loss ends in Ending @long", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.open("?mode=duel&difficulty=master&seed=1");

  await page.keyboard.down("KeyA");
  await arcade.until(({ player }) => player.x < 300);
  await page.keyboard.up("KeyA");
  await page.keyboard.down("ArrowRight");
  await arcade.until(({ player }) => player.x > 340);
  await page.keyboard.up("ArrowRight");

  await page.keyboard.down("Space");
  await arcade.until(({ score }) => score > 0);
  await page.keyboard.up("Space");

  // With every enemy facing down, the end comes soon.
  await page.keyboard.press("KeyJ");
  await arcade.scene("Ending");
  await expect(page.getByText("Not ranked. A cheat was used.")).toBeVisible();

  await page.keyboard.press("F2");
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "duel", lives: 3 });
});

test("the mouse flies and fires the bottom ship", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");

  await arcade.pointAt(272, 100);
  await page.mouse.down();
  await arcade.until(({ player, score }) => Math.abs(player.x - 272) <= 1 && score > 0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("each of two fingers flies and fires the ship of its own half", async ({ arcade, page }) => {
    await arcade.hurry();
    await arcade.open("?mode=duel&players=2&seed=1");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });

    await touch("touchStart", { id: 0, x: 200, y: 300 }, { id: 1, x: 440, y: 60 });
    await arcade.until(({ player, score }) => player.x === 200 && score > 0);

    // Cyan lets go, and waits in the open for Amber's finger to come and find it.
    await touch("touchMove", { id: 0, x: 110, y: 300 }, { id: 1, x: 440, y: 60 });
    await touch("touchEnd", { id: 0, x: 110, y: 300 });
    await touch("touchMove", { id: 1, x: 110, y: 60 });
    await arcade.scene("Winner");
    await expect(page.getByRole("heading", { name: "Amber wins" })).toBeVisible();
  });
});

test("two people give their names with the game's own keys, and a reload remembers them @long", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.openGame("Duel");
  await page.getByRole("spinbutton", { name: "Players" }).press("ArrowRight");
  await page.getByRole("button", { name: /^Names/ }).press("Enter");
  await page.keyboard.type("wasd p m\n");
  await page.keyboard.insertText("小龙");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^Names/ })).toHaveText(/wasd p m · 小龙/);

  await arcade.open("?mode=duel&players=2&seed=1&sudden=on");
  for (const key of ["ArrowLeft", "KeyA"]) await page.keyboard.down(key);
  await arcade.until(({ player }) => player.x < 110);
  await page.keyboard.down("KeyS");
  await expect(page.getByRole("heading", { name: "小龙 wins" })).toBeVisible();
  await expect.poll(() => storedNames(page)).toEqual(["小龙"]);
});

test.describe("on an upright phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("the field takes the full width, a thumb at each end plays, and the result has the usual stage", async ({
    arcade,
    page,
  }) => {
    await arcade.hurry();
    await arcade.open("?mode=duel&players=2&seed=1&sudden=on");
    const canvas = page.locator("#stage canvas");
    await expect(canvas).toHaveJSProperty("width", 462);
    expect((await canvas.boundingBox()).width).toBeCloseTo(390, 0);

    // Only Amber's thumb stays down, so only its blasts fly along the left wall.
    const fingers = await fingersOn(page);
    await fingers.land([5, 800], [5, 40]);
    await arcade.until(({ player }) => player.x < 300);
    await fingers.lift();
    await fingers.land([5, 40]);
    await expect(page.getByRole("heading", { name: "Amber wins" })).toBeVisible();
    await expect(canvas).toHaveJSProperty("width", 640);
  });
});
