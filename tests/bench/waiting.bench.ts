import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SCORES, scoreRecord, stored } from "../browser/storage.ts";
import { test } from "./fixtures.ts";
import { median, report } from "./report.ts";

const LOADS = 7;
const TITLES = ["Invaders", "Duel", "Bullet Hell", "Space Escape"];

/** Presses a key the moment that the logo is up, and notes the first frame of the menu. */
function skipLogo() {
  const watch = new MutationObserver(() => {
    if (document.querySelector(".logo")) dispatchEvent(new KeyboardEvent("keydown"));
    if (!document.querySelector(".menu")) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { readyAt: performance.now() })));
  });
  watch.observe(document, { childList: true, subtree: true });
}

async function loadTime(context, url) {
  const page = await context.newPage();
  await page.addInitScript(skipLogo);
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.readyAt, null, { polling: 200 })).jsonValue();
  await page.close();
  return time;
}

test("download", () => {
  const kilobytes = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name))).length, 0) / 1000;
  const files = readdirSync("dist", { recursive: true }).filter((name) =>
    statSync(join("dist", name)).isFile(),
  );
  const page = readFileSync("dist/index.html", "utf8");
  const isForMenu = (name) =>
    name === "index.html" || name.endsWith(".woff2") || page.includes(basename(name));

  report(
    "The page, and the scripts, styles and font of the menu, gzipped",
    kilobytes(files.filter(isForMenu)),
    "kB",
    600,
  );
  report("Everything in dist/, gzipped", kilobytes(files), "kB", 900);
});

test("page load", async ({ browser, site, rivals }) => {
  const times = { ours: [], stock: [] };
  for (let load = 0; load < LOADS; load++) {
    for (const [name, url] of [
      ["ours", site.url],
      ["stock", `${rivals}?kind=empty`],
    ]) {
      const context = await browser.newContext();
      times[name].push(await loadTime(context, url));
      await context.close();
    }
  }
  report("First visit to a usable menu", median(times.ours), "ms");
  report("First visit to an empty stock Phaser page", median(times.stock), "ms");
  report("  as a multiple of it", median(times.ours) / median(times.stock), "×");
});

test("10,000 scores", async ({ arcade, page, context, site }) => {
  for (const count of [10, 10_000]) {
    await arcade.openMenu();
    await stored(
      page,
      SCORES,
      Array.from({ length: count }, (_, points) => scoreRecord(points)),
    );
    await page.goto("about:blank");

    const loads = [];
    for (let load = 0; load < 5; load++) loads.push(await loadTime(context, site.url));
    report(`With ${count} scores: a later visit to a usable menu`, median(loads), "ms");

    await arcade.openMenu();
    await page.getByText(/^Best/).waitFor();
    const table = await page.getByRole("button", { name: "High Scores" }).evaluate(async (button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector("tbody")) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    });
    report(`With ${count} scores: a click to the filled table`, table, "ms");
  }
});

test("key press", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  const { player } = await arcade.ticks(30);
  const [ticks, moved] = await page.evaluate(async (x) => {
    const { tick } = farside.state();
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    while (farside.state().tick < tick + 10) await new Promise(requestAnimationFrame);
    const { player: after, tick: middle } = farside.state();
    while (farside.state().tick < middle + 10) await new Promise(requestAnimationFrame);
    const speed = (farside.state().player.x - after.x) / (farside.state().tick - middle);
    return [middle - tick, Math.round((after.x - x) / speed)];
  }, player.x);
  report("Key press to a moved cannon", ticks - moved + 1, "ticks", 1);
});

test("long tasks", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.tasks = [];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });

  for (const [place, title] of TITLES.entries()) {
    await arcade.openMenu();
    while (
      !(await page
        .locator(".card")
        .nth(place)
        .evaluate((card) => card === document.activeElement))
    )
      await arcade.press("ArrowDown");
    await arcade.frames(30);
    await page.evaluate(() => tasks.splice(0));

    while ((await arcade.state()).scene === "Menu") await arcade.press("Enter");
    await arcade.frames(60);
    await arcade.press("Space");
    await arcade.frames(60);
    await arcade.press("Escape");
    await arcade.scene("Pause");
    await arcade.press("ArrowDown", "Enter");
    await arcade.frames(60);
    const tasks = await page.evaluate(() => window.tasks);
    report(
      `${title}: tasks over 50 ms in starting and retrying${tasks.length ? ` (${tasks} ms)` : ""}`,
      tasks.length,
      "",
      0,
    );
  }
});
