// The built game in real Firefox. The rest of the browser tests run in Chromium.

import { afterAll, expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../browser/site";
import { SCORES, stored } from "../browser/storage";
import { launchFirefox } from "./firefox";
import { scratchFolder } from "./scratch-folder";

const LINKS = ["?mode=invaders", "?mode=duel", "?mode=bullet-hell", "?mode=side-scroll&level=tutorial"];
const PATIENCE = { timeout: 60_000 };

const site = await serveFolder("dist");
afterAll(() => site.close());

async function openPage(profile) {
  const firefox = await launchFirefox(profile);
  onTestFinished(() => firefox.connected && firefox.close());

  const page = await firefox.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  return { firefox, page, errors };
}

const until = (page, condition) => page.waitForFunction(`window.farside?.state().${condition}`, PATIENCE);

test("each game starts and takes a key", async () => {
  const { page, errors } = await openPage();

  for (const link of LINKS) {
    await page.goto(`${site.url}${link}&seed=1`);
    await until(page, "tick > 5");
    const { x } = await page.evaluate("farside.state().player");

    // In Bullet Hell, Right only turns the nose, so the ship needs thrust too.
    const keys = link.includes("bullet-hell") ? ["ArrowRight", "ArrowUp"] : ["ArrowRight"];
    for (const key of keys) await page.keyboard.down(key);
    await until(page, `player.x > ${x + 10}`);
    for (const key of keys) await page.keyboard.up(key);
  }
  expect(errors).toEqual([]);
});

test("a score survives a restart of the browser", async () => {
  const profile = scratchFolder();
  const scoresIn = async ({ page }) => Object.values(await stored(page, SCORES));

  const before = await openPage(profile);
  await before.page.goto(`${site.url}?mode=invaders&difficulty=inhuman&seed=1`);
  await until(before.page, 'scene === "Ending"');
  await expect.poll(() => scoresIn(before), PATIENCE).toHaveLength(1);
  const scores = await scoresIn(before);
  await before.firefox.close();

  const after = await openPage(profile);
  await after.page.goto(site.url);
  await until(after.page, "scene");
  expect(await scoresIn(after)).toEqual(scores);
  expect([...before.errors, ...after.errors]).toEqual([]);
});
