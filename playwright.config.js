import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.ts";

/** These play the games, or are about their picture and sound. */
const WITH_WEBGL_AND_SOUND =
  /\/(audio|bullet-hell|duel|editor|hot-reload|invaders|no-webgl|phaser|pictures|replay|side-scroll|traps)\.spec/;

export default defineConfig({
  testDir: "tests/browser",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Software rendering draws the same on every system.
  snapshotPathTemplate: "{testDir}/{testFileName}-snapshots/{arg}{ext}",
  use: {
    launchOptions,
    viewport: { width: 640, height: 360 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
  projects: [
    { name: "games", testMatch: WITH_WEBGL_AND_SOUND },
    // With no GPU, software WebGL and the synthesiser take half of a test's time.
    {
      name: "screens",
      testMatch: "*.spec.ts",
      testIgnore: WITH_WEBGL_AND_SOUND,
      use: {
        launchOptions: { ...launchOptions, args: ["--disable-3d-apis", "--disable-gpu"] },
        hasSound: false,
      },
    },
  ],
});
