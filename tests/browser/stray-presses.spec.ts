// Nothing that opens unasked is worked by the presses of play.

import { expect, test } from "./arcade.ts";
import { bind } from "./bindings.ts";
import { centreOf, fingersOn } from "./fingers.ts";
import { plugPads } from "./pad.ts";
import { storedNames } from "./storage.ts";

/** Weak enemies on every side, so that a level-up comes within seconds. */
const CROWD = { "crowd.txt": "size 4 4\nasteroids 0\nenemies 12\nquota 90\nenemy dart 1" };

/**
 * Runs in the page. Its clock gains at most 100 ms at each `tick`, until `release` lets it run on. So presses come in the rhythm of
 * play, however long a busy machine takes to deliver them.
 */
function holdClock() {
  const real = performance.now.bind(performance);
  let held = real();
  let lost = 0;
  performance.now = () => held ?? real() - lost;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now(), configurable: true });
  return {
    tick: () => {
      held = Math.min(held + 100, real());
    },
    release: () => {
      lost = real() - held;
      held = undefined;
    },
  };
}

/** Repeats a press until `holds` and for a dozen presses more, and returns the scene that it all ended on. */
async function mashThrough(arcade, press, holds) {
  const clock = await arcade.page.evaluateHandle(holdClock);
  const mash = () => clock.evaluate(({ tick }) => tick()).then(press);

  while (!(await holds())) await mash();
  for (let more = 0; more < 12; more++) {
    await mash();
    await arcade.frames(2);
  }
  const { scene } = await arcade.state();
  await clock.evaluate(({ release }) => release());
  return scene;
}

const hasEnded = (arcade) => async () => (await arcade.state()).scene !== "Gameplay";
const isOnCards = (page) => () => page.locator("#frame.waiting").isVisible();

async function startInCrowd(arcade) {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.drop(CROWD);
  await arcade.scene("Gameplay");
}

test("a name is stored as it is typed, and the keys of the next game do not rename it", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.lose();
  await page.keyboard.type("Dana");

  await arcade.open("?mode=invaders&difficulty=inhuman&seed=1");
  expect(await mashThrough(arcade, () => arcade.press("KeyD", "Space"), hasEnded(arcade))).toBe("Ending");
  await expect(page.getByLabel("Nickname")).toHaveValue("Dana");
  await expect.poll(() => storedNames(page)).toEqual(["Dana", "Dana"]);

  await arcade.press("F2");
  await arcade.scene("Gameplay");
  await page.keyboard.down("Space");
  await arcade.scene("Ending");
  await arcade.settle();
  await arcade.press("KeyD");
  await page.keyboard.up("Space");
  await expect(page.getByLabel("Nickname")).toHaveValue("Dana");

  await arcade.settle();
  await page.keyboard.type("Ada");
  await expect.poll(() => storedNames(page)).toEqual(["Ada", "Dana", "Dana"]);
});

test("a result with no nickname outlasts taps of Space and of a pad's A", async ({ arcade }) => {
  const [pad] = await plugPads(arcade);
  await arcade.hurry();
  await arcade.open("?mode=invaders&level=wave-1&difficulty=inhuman&seed=1");
  const press = () => arcade.press("Space").then(() => pad.press("A"));
  expect(await mashThrough(arcade, press, hasEnded(arcade))).toMatch(/Ending|Winner/);

  await arcade.settle();
  await arcade.press("Space");
  await arcade.scene("Gameplay");
});

test("clicks through a level-up take no card, nor does a double click on Resume", async ({
  arcade,
  page,
}) => {
  await startInCrowd(arcade);
  for (const key of ["KeyJ", "KeyW"]) await page.keyboard.down(key);
  await arcade.pointAt(320, 180);
  const click = () => page.mouse.down().then(() => page.mouse.up());
  await mashThrough(arcade, click, isOnCards(page));
  for (const key of ["KeyJ", "KeyW"]) await page.keyboard.up(key);
  expect(await isOnCards(page)()).toBe(true);

  await arcade.press("Escape");
  await page.getByRole("button", { name: "Resume" }).dblclick({ delay: 40 });
  await arcade.ticks(30);
  expect(await isOnCards(page)()).toBe(true);

  await arcade.settle();
  await arcade.pointAt(320, 180);
  await click();
  await arcade.until(({ bullets }) => bullets > 0);
  await expect(page.locator("#frame")).not.toHaveClass(/waiting/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  test("taps through the end press none of the result's buttons", async ({ arcade, page }) => {
    await arcade.hurry();
    await arcade.open("?mode=invaders&difficulty=inhuman&seed=1");
    const menu = page.getByRole("button", { name: "Menu" });
    const tap = async () =>
      page.touchscreen.tap(...((await menu.isVisible()) ? await centreOf(menu) : [320, 340]));

    expect(await mashThrough(arcade, tap, hasEnded(arcade))).toBe("Ending");
    await expect(menu).toBeInViewport({ ratio: 0.9 });
    await arcade.settle();
    await tap();
    await arcade.scene("Menu");
  });

  test("a card is picked by its label with a thumb still on the stick, wherever Fire is bound", async ({
    arcade,
    page,
  }) => {
    await arcade.openMenu();
    await bind(page, "bullet-hell/keys/0/fire", ["KeyF"]);
    const fingers = await fingersOn(page);
    await startInCrowd(arcade);
    await fingers.land([60, 300]);
    await fingers.move([60, 284]);
    await expect(page.locator("#frame")).toHaveClass(/waiting/, { timeout: 60_000 });

    await arcade.ticks(30);
    await arcade.settle();
    const { player, score } = await arcade.state();
    await fingers.land([60, 284], [470, 268]);
    await arcade.until((state, y) => state.player.y < y - 5, player.y);
    // The gun still fires by itself.
    await arcade.until((state, before) => state.score > before, score);
  });
});
