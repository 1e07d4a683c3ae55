import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "./fixtures.ts";
import { median, report } from "./report.ts";

const LOADS = 7;
/** For people to read. The page never fetches it. */
const LICENCES = "licenses.md";
/** What follows the menu: the other games, the other scenes, and the service worker, which fetches everything. */
const LATER = /\/(duel|bullet-hell|side-scroll|rest|registry|workbox)[-.][^/]*js$/;

function kilobytes(names) {
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name))).length, 0) / 1000;
}

/** Skips the logo the moment that it is up, and notes the first frame in which a card can be opened. */
function watchMenu() {
  const watch = new MutationObserver(() => {
    if (document.querySelector(".logo")) dispatchEvent(new KeyboardEvent("keydown"));
    if (!document.querySelector(".card.selected .completion")) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { readyAt: performance.now() })));
  });
  watch.observe(document, { childList: true, subtree: true });
}

async function firstVisit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.addInitScript(watchMenu);
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.readyAt, null, { polling: 200 })).jsonValue();
  await page.close();
  return time;
}

test("download", async ({ arcade, page }) => {
  const [served, held] = [new Set(), []];
  let isHolding = true;
  await page.route("**/*", (route) => {
    const url = route.request().url();
    if (isHolding && LATER.test(url)) return void held.push(route);
    served.add(url.slice(arcade.url.length) || "index.html");
    return route.continue();
  });

  // With all that held back, the autopilot must still play, and its game's page open.
  await arcade.open();
  await arcade.press("KeyZ");
  await page.locator(".billboard.gone").waitFor({ state: "attached" });
  await arcade.openGame("Invaders");
  report("The menu, its autopilot and that game's page, gzipped", kilobytes(served), "kB", 600);

  isHolding = false;
  for (const route of held) {
    served.add(route.request().url().slice(arcade.url.length));
    await route.continue();
  }
  await page.locator(".ways button").first().click();
  await arcade.scene("Gameplay");
  report("  with what follows it, and a game waits for", kilobytes(served), "kB");

  const files = readdirSync("dist", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== LICENCES)
    .map(({ parentPath, name }) => relative("dist", join(parentPath, name)));
  report("Everything that the page can fetch, gzipped", kilobytes(files), "kB", 900);
  report(`  with ${LICENCES}`, kilobytes([...files, LICENCES]), "kB");
});

test("first visit", async ({ browser, site, rivals }) => {
  const [ours, stock] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    ours.push(await firstVisit(browser, site.url));
    stock.push(await firstVisit(browser, `${rivals}?kind=empty`));
  }
  report("First visit to a usable menu", median(ours), "ms");
  report("First visit to an empty stock Phaser page", median(stock), "ms");
  report("  the menu as a multiple of that", median(ours) / median(stock), "×", 1.5);
});
