import { expect, test } from "./arcade.ts";
import { launchOptions } from "./chromium.ts";

test.use({ launchOptions: { ...launchOptions, args: ["--disable-3d-apis"] } });

for (const mode of ["invaders", "duel", "bullet-hell", "side-scroll"]) {
  test(`${mode} plays on the Canvas renderer`, async ({ arcade, page }) => {
    await arcade.hurry();
    await arcade.open(`?mode=${mode}&seed=1&difficulty=rogue&autopilot`);
    expect(await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d") !== null)).toBe(true);

    await arcade.until(({ score, tick }) => score > 0 && tick > 300);
    expect(await arcade.coloursOnStage()).toBeGreaterThan(25);
  });
}
