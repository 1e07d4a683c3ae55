// Browsers and hosts that lack something.

import { expect, test } from "./arcade.ts";

test("a host that forbids gamepads still plays", async ({ arcade, page }) => {
  await page.route(/\?mode=/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  await arcade.open("?mode=invaders");
  expect(await arcade.ticks(5)).toMatchObject({ scene: "Gameplay" });
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/policy/i);
});

for (const [what, breakPage, cause] of [
  ["a browser that is too old", (page) => page.addInitScript(() => delete Intl.Segmenter), /Segmenter/],
  ["a script that does not load", (page) => page.route(/\.js$/, (route) => route.abort()), /did not load/],
]) {
  test(`${what} gets a message, and not a blank page`, async ({ arcade, page, errors }) => {
    await breakPage(page);
    await page.goto(arcade.url);
    await expect(page.getByRole("alert")).toContainText(/could not start.*Firefox 128/s);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.close();
    errors.length = 0;
  });
}
