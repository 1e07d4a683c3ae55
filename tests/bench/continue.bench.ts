import { test } from "@playwright/test";
import { runnerImport } from "vite";

test("continuing and seeking", async () => {
  // The rules import their levels through Vite.
  const { module } = await runnerImport("./tests/bench/long-runs.ts");
  module.timeLongRuns();
});
