// Input that is held, rebound or mixed.

import { expect, test } from "./arcade.ts";
import { bind } from "./bindings.ts";
import { plugPads } from "./pad.ts";

const INVADERS = "?mode=invaders&difficulty=rogue&seed=1";

test("a key that is held while resuming works, and the cannon follows the mouse as it lies now", async ({
  arcade,
  page,
}) => {
  await arcade.open(INVADERS);
  await arcade.press("Escape");
  const { player } = await arcade.scene("Pause");
  await page.keyboard.down("ArrowLeft");
  await arcade.press("Escape");
  await arcade.until((state, x) => state.player.x < x - 20, player.x);
  await page.keyboard.up("ArrowLeft");

  await arcade.pointAt(130, 20);
  await arcade.ticks(2);
  await arcade.press("Escape");
  await arcade.scene("Pause");
  await arcade.pointAt(350, 20);
  await arcade.press("Escape");
  await arcade.until((state) => state.player.x === 350);
});

test("a bumped mouse takes no ship from the keys", async ({ arcade, page }) => {
  await arcade.open("?mode=duel&players=2&seed=1");
  await arcade.pointAt(400, 200);
  await page.keyboard.down("ArrowLeft");
  await arcade.pointAt(450, 200);
  await arcade.until(({ player }) => player.x < 290);
  await page.keyboard.up("ArrowLeft");

  const { player } = await arcade.ticks(2);
  await arcade.pointAt(453, 201);
  expect((await arcade.ticks(10)).player).toEqual(player);
});

test("stored keys that arrive after the game has begun are taken up", async ({ arcade, page }) => {
  await arcade.openMenu();
  await bind(page, "invaders/keys/0/left", ["KeyH"]);
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    const begun = new Promise((resolve) =>
      setInterval(() => window.farside?.state().tick > 0 && resolve(), 20),
    );
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(answer) {
        set.call(this, (event) => begun.then(() => answer(event)));
      },
    });
  });

  await arcade.open(INVADERS);
  await page.keyboard.down("KeyH");
  await arcade.until(({ player }) => player.x < 300);
  await expect(page.locator(".controls-card .for-keys .prompt", { hasText: "Left" })).toContainText("H");
});

test("at the rebinding prompt B goes back, X clears, Pause keeps a button and Ctrl is refused", async ({
  arcade,
  page,
}) => {
  const [pad] = await plugPads(arcade);
  const slot = (name) => page.getByRole("button", { name });
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.click("Controls", "tab");

  await slot(/^fire, pad button 1/i).click();
  await pad.press("B");
  await expect(page.getByText("Nothing changed.")).toBeVisible();
  await pad.press("X");
  await expect(slot(/^fire, pad button 1: RT/i)).toBeFocused();

  await slot(/pause, pad button 1/i).focus();
  await pad.press("X");
  await expect(page.getByText("a pad needs a button to pause with")).toBeVisible();

  await slot(/^fire, key 1/i).click();
  await arcade.press("ControlLeft");
  await expect(page.getByText("would close the tab")).toBeVisible();
  await expect(slot(/^fire, key 1: Space/i)).toBeVisible();
});

test("M mutes, and the screen is kept awake for just as long as a game is played", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      locks++;
      return { release: () => locks-- };
    };
  });
  await arcade.open(INVADERS);
  await expect.poll(() => page.evaluate(() => locks)).toBe(1);

  await arcade.press("KeyM", "Escape");
  await expect.poll(() => page.evaluate(() => locks)).toBe(0);
  await expect(page.getByText("Sound off.")).toBeVisible();
});

test("two pads fly and fire at once", async ({ arcade }) => {
  const [bottom, top] = await plugPads(arcade, 2);
  await arcade.hurry();
  await arcade.open("?mode=duel&players=2&seed=1");
  for (const pad of [bottom, top]) await pad.tilt(-1, 0);
  await top.hold("A");
  await arcade.until(({ player }) => player.x < 120);

  // At the left wall nothing stands between them, and only Amber fires.
  await arcade.scene("Winner");
  await expect(arcade.page.getByRole("heading", { name: "Amber wins" })).toBeVisible();
});
