import { test } from "@playwright/test";
import { build } from "vite";

test("a horde's rules", async () => {
  // Bundled as the game is. Vite's module runner calls every import through an object, which alone allocates.
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: "tests/bench/horde-rules.ts",
      write: false,
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  const { timeHordeRules } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  timeHordeRules();
});
