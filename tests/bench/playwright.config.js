import base from "../../playwright.config.js";

// Playwright only drives the browser here. The benchmarks print figures, and none fails for being slow.
export default {
  ...base,
  projects: [{}],
  workers: 1,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 1_200_000,
  reporter: "dot",
};
