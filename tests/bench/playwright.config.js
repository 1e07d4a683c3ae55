import base from "../../playwright.config.js";

/** What a player or a designer waits for. The rest compare the engine with stock Phaser, or time a feature's parts. */
const TARGETS = /\/(first-visit|busy|tasks|crowded|hour|dev-server|command)\.bench/;

// Playwright only drives the browser here. The benchmarks print figures, and none fails for being slow.
export default {
  ...base,
  projects: [
    { name: "targets", testMatch: TARGETS },
    { name: "details", testMatch: "*.bench.ts", testIgnore: TARGETS },
  ],
  workers: 1,
  testDir: ".",
  timeout: 1_200_000,
  reporter: "dot",
};
