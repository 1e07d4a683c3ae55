import { expect, test } from "./arcade.ts";
import { centreOf, fingersOn } from "./fingers.ts";

const START = "?mode=bullet-hell&seed=1&difficulty=rogue";

/** Teleports into the side gate, and returns the state at the fork. */
async function openFork(arcade, page) {
  await arcade.open(START);
  await arcade.ticks(10);
  await arcade.pointAt(150, 190);
  await page.keyboard.press("KeyE");
  await expect(page.locator("#frame")).toHaveClass(/waiting/);
  return arcade.state();
}

const leaves = (arcade, { player }) =>
  arcade.until(({ player: now }, { x, y }) => Math.hypot(now.x - x, now.y - y) > 150, player);

test.describe(() => {
  test.use({ viewport: { width: 800, height: 360 }, hasTouch: true, isMobile: true });

  test("a tap on its card takes the other first sector", async ({ arcade, page }) => {
    const fork = await openFork(arcade, page);
    await arcade.ticks(30);
    await arcade.settle();
    await page.touchscreen.tap(550, 180);
    await leaves(arcade, fork);
  });

  test("upright, the cards are listed under the stage, and take a tap while a thumb rests", async ({
    arcade,
    page,
  }) => {
    const fingers = await fingersOn(page);
    const fork = await openFork(arcade, page);
    await page.setViewportSize({ width: 360, height: 640 });
    await fingers.land([60, 620]);
    await arcade.ticks(30);
    await arcade.settle();

    const choice = page.getByRole("button", { name: "Boss: The Foundry" });
    const stage = await page.locator("#stage canvas").boundingBox();
    await expect(choice).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".choices").boundingBox()).y).toBeCloseTo(stage.y + stage.height, -1);

    await fingers.land([60, 620], await centreOf(choice));
    await fingers.lift();
    await leaves(arcade, fork);
    await expect(choice).toBeHidden();
  });
});

test("the keys step along a fork's cards, and Enter on the first stays in the Shallows", async ({
  arcade,
  page,
}) => {
  const fork = await openFork(arcade, page);
  await arcade.ticks(30);
  await arcade.settle();
  await arcade.press("ArrowLeft", "Enter");

  await expect(page.locator("#frame")).not.toHaveClass(/waiting/);
  expect((await arcade.state()).player.x).toBeCloseTo(fork.player.x, -1);
});
