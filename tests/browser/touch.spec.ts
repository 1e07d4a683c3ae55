import { expect, test } from "./arcade.ts";
import { centreOf, fingersOn } from "./fingers.ts";

test.use({ viewport: { width: 800, height: 360 }, hasTouch: true, isMobile: true });

test("taps lead to Invaders, where a drag moves and fires, and the page stays put", async ({
  arcade,
  page,
}) => {
  const fingers = await fingersOn(page);
  await arcade.open();
  await page.touchscreen.tap(700, 100);
  await arcade.scene("Menu");
  await page.getByRole("button", { name: /Invaders/i }).tap();
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await arcade.scene("Gameplay");

  await fingers.land([400, 300]);
  await fingers.move([300, 200]);
  await arcade.until(({ player, score }) => player.x === 220 && score > 0);
  await fingers.lift();
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await page.getByRole("button", { name: "Pause" }).tap();
  await arcade.scene("Pause");
  await arcade.frames(5);
  expect((await arcade.state()).scene).toBe("Pause");
});

test("in Duel each half of the screen is a seat", async ({ arcade, page }) => {
  const fingers = await fingersOn(page);
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");
  await fingers.land([500, 40], [300, 330]);
  await arcade.until(({ player, bullets }) => Math.round(player.x) === 220 && bullets >= 2);
});

test("two sticks fly and fire at once in Bullet Hell", async ({ arcade, page }) => {
  const fingers = await fingersOn(page);
  await arcade.open("?mode=bullet-hell&seed=1");
  const { player } = await arcade.ticks(2);
  await fingers.land([100, 280], [500, 280]);
  await fingers.move([160, 280], [500, 220]);
  await arcade.until((state, x) => state.player.x > x + 20 && state.bullets > 0, player.x);
});

test("a stick and a button run and jump at once in Space Escape", async ({ arcade, page }) => {
  const fingers = await fingersOn(page);
  await arcade.open("?mode=side-scroll&level=tutorial");
  const { player } = await arcade.ticks(20);
  await fingers.land([100, 280]);
  await fingers.move([160, 280]);
  await fingers.land([160, 280], await centreOf(page.getByRole("button", { name: /jump/i })));
  await arcade.until(
    (state, start) => state.player.x > start.x + 10 && state.player.y < start.y - 10,
    player,
  );
});

test("a thumb that lands on a story card and stays down becomes the stick", async ({ arcade, page }) => {
  const fingers = await fingersOn(page);
  await arcade.open("?mode=side-scroll&seed=1");
  await expect(page.locator("#frame")).toHaveClass(/waiting/);
  await fingers.land([100, 280]);
  await expect(async () => {
    await arcade.press("Space");
    await expect(page.locator("#frame")).not.toHaveClass(/waiting/, { timeout: 500 });
  }).toPass();

  const { player } = await arcade.state();
  await fingers.move([120, 280]);
  await arcade.frames(2);
  await fingers.move([180, 280]);
  await arcade.until((state, x) => state.player.x > x + 20, player.x);
});

test("a phone held upright gets a whole menu, and in play a hint to turn it", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.openMenu();
  for (const card of await page.locator(".card").all()) await expect(card).toBeInViewport({ ratio: 1 });

  await arcade.play("Invaders");
  await page.touchscreen.tap(180, 600);
  await expect(page.getByText("Turn your phone sideways")).toBeVisible();
});

test.describe("with a mouse too", () => {
  test.use({ isMobile: false });

  test("the controls appear on a touch, and leave at a key", async ({ arcade, page }) => {
    await arcade.open("?mode=bullet-hell");
    await arcade.press("KeyW");
    await expect(page.locator(".stick.move")).toBeHidden();
    await page.touchscreen.tap(200, 200);
    await expect(page.locator(".stick.move")).toBeVisible();
  });
});

test("at their largest, no two touch controls overlap", async ({ arcade, page }) => {
  await arcade.open("?mode=bullet-hell&seed=1");
  const circles = await page.evaluate(() => {
    document.getElementById("touch").style.setProperty("--size", "1.5");
    return [...document.querySelectorAll(".stick, .thumb, .touch-pause")]
      .map((node) => node.getBoundingClientRect())
      .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2, radius: width / 2 }));
  });

  expect(circles.filter(({ radius }) => radius > 0)).toHaveLength(6);
  for (const [at, one] of circles.entries()) {
    for (const other of circles.slice(at + 1))
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(one.radius + other.radius);
  }
});
