import { appendFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { ArcadePage, expect, test } from "./arcade.ts";
import { serveFolder } from "./site.ts";

test.use({ serviceWorkers: "allow" });

/** A host of its own, with a copy of the build that a test may change, and a page that has visited it once. */
async function visit(page, folder) {
  cpSync("dist", folder, { recursive: true });
  const site = await serveFolder(folder);
  const arcade = new ArcadePage(page, site.url);
  await arcade.openMenu();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return { site, arcade };
}

test("after one visit, which asks no other host, it installs and plays all four games offline", async ({
  page,
  context,
}, info) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  const { site, arcade } = await visit(page, info.outputPath("site"));

  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { icons, start_url: start } = JSON.parse(data);
  expect([errors, start, icons.map(({ sizes }) => sizes)]).toEqual([[], "./", ["192x192", "512x512"]]);
  expect(urls.filter((url) => /^https?:/.test(url) && !url.startsWith(site.url))).toEqual([]);

  mkdirSync(info.outputPath("site/blog"));
  writeFileSync(info.outputPath("site/blog/post.html"), '<link rel="icon" href="data:,">A neighbour');
  await page.goto(`${site.url}blog/post.html`);
  await expect(page.locator("body")).toHaveText("A neighbour");

  site.close();
  for (const mode of ["invaders", "duel", "bullet-hell", "side-scroll"]) {
    await arcade.open(`?mode=${mode}&autopilot`);
    expect(await arcade.ticks(20)).toMatchObject({ scene: "Gameplay", mode });
  }
  expect(await page.evaluate(async (src) => (await fetch(src)).ok, icons[1].src)).toBe(true);
});

test("a new build is offered on the menu, never in mid-run, and a first visit's tab can take it", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  const { site, arcade } = await visit(page, folder);
  await arcade.play("Bullet Hell");
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));

  appendFileSync(`${folder}/sw.js`, "\n// a newer build");
  // Under automation, `update()` never answers while the page that first registered the worker is open.
  await page.evaluate(() => void navigator.serviceWorker.register("sw.js?newer"));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  expect(await arcade.ticks(30)).toMatchObject({ scene: "Gameplay" });
  await expect(page.getByRole("button", { name: /Update/ })).toHaveCount(0);

  await arcade.press("Escape");
  await arcade.click("Save and quit");
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: /Update/ }).click()]);
  site.close();
});
