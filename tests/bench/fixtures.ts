import { test as base } from "../browser/arcade.ts";
import { serveFolder } from "../browser/site.ts";
import { cachedResult } from "./bundle.ts";

export const test = base.extend({
  /** The address of the page that runs stock Phaser. */
  rivals: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveFolder(".", "/");
      await use(`${site.url}tests/bench/rivals/index.html`);
      site.close();
    },
    { scope: "worker" },
  ],

  busyScenes: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => use(await cachedResult("tests/bench/busy-scenes.ts", "busyScenes")),
    { scope: "worker", timeout: 0 },
  ],
});
