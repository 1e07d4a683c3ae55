import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  // Software rendering takes every core that it can get, so a second page would only slow the first.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 640, height: 360 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
