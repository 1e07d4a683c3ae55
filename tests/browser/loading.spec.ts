// The menu runs before most of the code has come. That may be slow, or never come at all.

import { expect, test } from "./arcade.ts";

/** Holds back the chunks with these names, until the returned function is called. */
async function holdBack(page, names) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(new RegExp(`/(${names})-[^/]+\\.js$`), (route) => released.then(() => route.continue()));
  return release;
}

async function skipToMenu(arcade) {
  await arcade.open();
  await arcade.press("KeyZ");
  await arcade.scene("Menu");
}

test("the menu plays one game while the others are slow, and only the last choice counts", async ({
  arcade,
  page,
}) => {
  const release = await holdBack(page, "duel|bullet-hell|side-scroll|rest");
  await skipToMenu(arcade);
  await expect(page.locator(".billboard")).toHaveClass(/gone/);
  await expect(page.locator(".card .completion")).toHaveCount(1);

  await page.locator(".card", { hasText: "Duel" }).click();
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await arcade.click("My levels");
  await arcade.click("Options");
  await arcade.openGame("Invaders");
  await arcade.drop({ "notes.txt": "no level" });

  release();
  await expect(page.getByText(/notes\.txt/)).toBeVisible();
  await expect(page.getByRole("status")).toBeEmpty();
  await expect(page.getByRole("group", { name: "Invaders" })).toBeVisible();
  await arcade.press("Escape");
  await expect(page.locator(".card .completion")).toHaveCount(4);
});

test("a second Enter waits for the game's code, and then starts the game", async ({ arcade, page }) => {
  const release = await holdBack(page, "invaders");
  await skipToMenu(arcade);
  await arcade.press("Enter", "Enter");
  release();
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders" });
});

test("code that does not come is told of, a reload mends it, and a link is not lost", async ({
  arcade,
  page,
  errors,
}) => {
  const lose = () => page.route(/\/duel-[^/]+\.js$/, (route) => route.fulfill({ status: 404 }));
  await lose();
  await skipToMenu(arcade);
  await arcade.click("High Scores");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  expect(await arcade.state()).toMatchObject({ scene: "Menu" });

  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), arcade.click("Reload the page")]);
  await page.locator(".logo").click();
  await arcade.openGame("Duel");

  await lose();
  await page.goto(`${arcade.url}?mode=invaders`);
  await expect(page.getByRole("alert")).toContainText("Reload the page to try again");
  await page.unrouteAll();
  await page.reload();
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders" });

  // The exception of a failed import has no stack, so it is noted as an empty text.
  expect(errors.filter((error) => !/404|Failed to fetch dynamically|^$/.test(error))).toEqual([]);
  errors.length = 0;
});
