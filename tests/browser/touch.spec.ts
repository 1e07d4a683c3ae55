import { expect, test } from "./arcade.ts";
import { centreOf, fingersOn } from "./fingers.ts";
import { PROFILE, stored } from "./storage.ts";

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
  await expect(page.getByText(`· ${(await arcade.state()).score} points`)).toBeVisible();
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
  await expect(page.locator("#touch .faded")).toHaveCount(0);
  await fingers.land([100, 280]);
  await fingers.move([160, 280]);
  await fingers.land([160, 280], await centreOf(page.getByRole("button", { name: /jump/i })));
  await arcade.until(
    (state, start) => state.player.x > start.x + 10 && state.player.y < start.y - 10,
    player,
  );

  // With no margin, the stick lies where the astronaut starts.
  await fingers.lift();
  await page.setViewportSize({ width: 640, height: 360 });
  await arcade.open("?mode=side-scroll&level=tutorial");
  await expect(page.locator(".stick.move")).toHaveClass(/faded/);
});

test("upright, a story card is spelled out under the stage, and a thumb that lands on it and stays down becomes the stick", async ({
  arcade,
  page,
}) => {
  const fingers = await fingersOn(page);
  await page.setViewportSize({ width: 400, height: 800 });
  await arcade.open("?mode=side-scroll&seed=1");
  await expect(page.locator("#frame")).toHaveClass(/waiting/);
  await expect(page.locator(".choices")).toContainText("followed you home");
  await fingers.land([100, 200]);
  await expect(async () => {
    await arcade.press("Space");
    await expect(page.locator("#frame")).not.toHaveClass(/waiting/, { timeout: 500 });
  }).toPass();

  const { player } = await arcade.state();
  await fingers.move([120, 200]);
  await arcade.frames(2);
  await fingers.move([180, 200]);
  await arcade.until((state, x) => state.player.x > x + 20, player.x);
  await expect(page.locator(".choices")).toBeHidden();
});

test("a phone held upright gets a whole menu, and in play a hint to turn it", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.openMenu();
  for (const card of await page.locator(".card").all()) await expect(card).toBeInViewport({ ratio: 1 });

  await arcade.play("Invaders");
  await page.touchscreen.tap(180, 600);
  await expect(page.getByText("Turn for a larger picture")).toBeVisible();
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

test("at their largest, for the left hand and beside a notch, the controls keep apart, and a drag flies at a boss", async ({
  arcade,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const fingers = await fingersOn(page);
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Assists", "tab");
  await page.getByRole("slider", { name: "Touch control size" }).fill("150");
  await page.getByRole("switch", { name: "Left-handed" }).tap();
  await expect.poll(() => stored(page, PROFILE)).toHaveProperty("setting/left-handed");

  await arcade.open("?mode=bullet-hell&level=pendulum&difficulty=rogue&seed=1");
  await page.addStyleTag({ content: ".controls-card { animation-play-state: paused !important }" });
  for (const [width, height, insets] of [
    [360, 640, { top: 40, bottom: 30, left: 0, right: 0 }],
    [800, 360, { top: 0, bottom: 20, left: 44, right: 44 }],
  ]) {
    await page.setViewportSize({ width, height });
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await expect.poll(() => page.evaluate(touchFaults, insets)).toEqual([]);
  }
  expect((await centreOf(page.getByRole("button", { name: "Bomb" })))[0]).toBeLessThan(400);

  // The thumb is far from the ship, which goes the same way and as far on the screen.
  const { player } = await arcade.state();
  const pixels = 640 / (await page.locator("#stage canvas").boundingBox()).width;
  await fingers.land([600, 150]);
  await fingers.move([560, 150]);
  await arcade.until((state, x) => Math.abs(state.player.x - x) < 2, player.x - 40 * pixels);

  // A second thumb aims, wherever it lands.
  await fingers.land([560, 150], [400, 100]);
  await expect(page.locator("#touch .stick.aim")).toHaveClass(/down/);
});

/** Runs in the page. The controls are round, and the card is not. */
function touchFaults({ top, right, bottom, left }) {
  const card = document.querySelector(".controls-card .for-touch").getBoundingClientRect();
  const circles = [...document.querySelectorAll("#touch > :not(.choices)")]
    .map((node) => ({ name: node.className, box: node.getBoundingClientRect() }))
    .map(({ name, box: { x, y, width } }) => ({
      name,
      x: x + width / 2,
      y: y + width / 2,
      radius: width / 2,
    }));
  if (circles.length !== 6) return ["a control is missing"];

  return circles.flatMap(({ name, x, y, radius }, at) => {
    const room = [
      x - left,
      y - top,
      innerWidth - right - x,
      innerHeight - bottom - y,
      Math.hypot(Math.max(card.left - x, 0, x - card.right), Math.max(card.top - y, 0, y - card.bottom)),
      ...circles.slice(at + 1).map((other) => Math.hypot(x - other.x, y - other.y) - other.radius),
    ];
    return radius >= 22 && Math.min(...room) >= radius
      ? []
      : [`${name}, of radius ${radius}, has room ${room}`];
  });
}
