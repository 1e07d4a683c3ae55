import { test } from "@playwright/test";
import { importBundled } from "./bundle.ts";

test("continuing and seeking", async () => {
  (await importBundled("tests/bench/long-runs.ts")).timeLongRuns();
});
