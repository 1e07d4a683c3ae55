// What a player does by accident, or at an awkward moment.

import { expect, test } from "./arcade.ts";
import { plugPads } from "./pad.ts";
import { storedNames } from "./storage.ts";

test("a nickname that is typed but not submitted is kept, and a late shot does not wipe it", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.lose();
  await arcade.frames(12);
  await page.keyboard.type("Ro b");
  await arcade.press("F2");
  await arcade.scene("Gameplay");

  await arcade.scene("Ending");
  await arcade.press("Space", "Enter");
  await expect(page.locator("tr.new bdi")).toHaveText("Ro b");
  expect(await storedNames(page)).toEqual(["Ro b", "Ro b"]);
});

test("a pause in the very frame of the last hit records the game once", async ({ arcade, page }) => {
  await plugPads(arcade);
  await arcade.hurry();
  await arcade.lose();
  await page.evaluate(
    (last) => {
      navigator.getGamepads = () => {
        // A hurried frame is six ticks.
        const { tick } = farside.state();
        pads[0].buttons[9].pressed ||= tick < last && tick + 6 >= last;
        return pads;
      };
    },
    (await arcade.state()).tick,
  );

  await arcade.press("F2");
  await arcade.scene("Pause");
  await arcade.press("Enter");
  await arcade.scene("Ending");
  await expect(page.locator(".standing")).not.toContainText("Saving");
  expect(await storedNames(page)).toHaveLength(2);
});

test("a level dropped on a game that has scored leaves that game saved", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  await page.keyboard.down("Space");
  await arcade.until(({ score }) => score > 0);

  await arcade.drop({ "myGround.txt": "8 1 0 0" });
  await arcade.until(({ mode }) => mode === "side-scroll");
  await arcade.openMenu();
  await expect(page.getByRole("button", { name: /^Continue.*Invaders/ })).toBeFocused();
});

test("the mouse works a menu that is still opening, and a click on nothing keeps the focus", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await page.evaluate(() => {
    for (const opening of document.querySelector(".cards").getAnimations()) {
      opening.pause();
      opening.currentTime = 0;
    }
  });
  const { x, y } = await page.locator(".card", { hasText: "Duel" }).boundingBox();
  await page.mouse.move(x + 100, y + 20);
  await page.mouse.move(x + 102, y + 22);
  await expect(page.locator(".card.selected")).toContainText("Duel");

  await page.mouse.click(600, 100);
  await arcade.press("Enter");
  await expect(page.getByRole("group", { name: "Duel" })).toBeVisible();
});

test("a double click works only its own screen, and a click elsewhere cancels a rebinding", async ({
  arcade,
  page,
}) => {
  await arcade.open("?mode=invaders");
  await arcade.press("Escape");
  await arcade.click("Options");
  const shake = page.getByRole("switch", { name: "Screen shake" });
  await shake.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(shake).toBeChecked();

  await arcade.click("Controls", "tab");
  await page.getByRole("button", { name: /^left, key 3/i }).dblclick();
  await expect(page.getByText("Press a key")).toBeVisible();
  await page.getByRole("button", { name: /^right, key 3/i }).click();
  await expect(page.getByText("Nothing changed.")).toBeVisible();

  await page.getByRole("button", { name: /^left, key 3/i }).click();
  await page.getByRole("button", { name: /^left, key 3/i }).click({ button: "middle" });
  await expect(page.getByRole("button", { name: /^left, key 3: M click/i })).toBeVisible();
});

test("a score is stored at the tick of the last death, though its explosion is never seen out", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=inhuman&seed=1");
  await page.evaluate(async () => {
    while (farside.state().lives > 0) await new Promise(requestAnimationFrame);
    dispatchEvent(new KeyboardEvent("keydown", { code: "Escape" }));
  });
  await arcade.scene("Pause");
  await arcade.click("Restart");
  await arcade.until(({ lives }) => lives === 1);
  await arcade.press("Escape");
  await expect.poll(() => storedNames(page)).toHaveLength(1);
});

test("the browser's Back pauses, steps back to the menu, and only then leaves", async ({ arcade, page }) => {
  const back = () => page.evaluate(() => history.back());
  await arcade.open("?mode=invaders");
  await arcade.ticks(2);
  await back();
  await arcade.scene("Pause");
  await arcade.click("Options");
  await arcade.frames(2);
  await back();
  await arcade.scene("Pause");
  await back();
  await arcade.scene("Menu");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
