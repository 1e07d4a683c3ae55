import type { UserConfig } from "vite";
import { VitePWA, type VitePWAOptions } from "vite-plugin-pwa";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { chunksPlugin } from "./tools/chunks-plugin.ts";
import { contentPlugin, ICON_SIZES } from "./tools/content-plugin.ts";
import { workerChunkPlugin } from "./tools/worker-chunk-plugin.ts";

const OFFLINE: Partial<VitePWAOptions> = {
  injectRegister: false,
  manifest: {
    name: "Farside Arcade",
    short_name: "Farside",
    display: "fullscreen",
    orientation: "landscape",
    theme_color: "#07060f",
    background_color: "#07060f",
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,woff2,png}"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // The worker answers for the game's own files alone, with any query, and leaves a host's other pages be.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    maximumFileSizeToCacheInBytes: 5_000_000,
  },
};

/** As `index.html` and `docs/playing.md` name them. */
const OLDEST_BROWSERS: string[] = ["chrome111", "edge111", "firefox128", "safari16.4", "ios16.4"];

const site: UserConfig = {
  plugins: [contentPlugin(), workerChunkPlugin(), chunksPlugin(), VitePWA(OFFLINE)],
  base: "./",
  resolve: {
    alias: {
      // The smaller of the builds that Phaser publishes: it leaves out Matter.
      phaser: "phaser/dist/phaser-arcade-physics.min.js",
      // Every browser that runs the game has promises of its own.
      localforage: "localforage/dist/localforage.nopromises.js",
    },
  },
  // The scan does not follow workers, and finding zzfx late would reload the page.
  optimizeDeps: { entries: ["index.html"], include: ["zzfx"] },
  build: {
    target: OLDEST_BROWSERS,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2500,
    // Left as `const`, a module's constants are folded into the compiled code.
    rolldownOptions: { checks: { pluginTimings: false }, output: { topLevelVar: false } },
  },
};

const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: { outDir: "dist-cli", rolldownOptions: { input: { "farside-arcade": "src/cli/main.ts" } } },
};

function tests(isLong: boolean): ViteUserConfig {
  const long = "tests/**/*.long.test.ts";
  return {
    test: {
      include: [isLong ? long : "tests/**/*.test.ts"],
      exclude: isLong ? [] : [long],
      setupFiles: ["tests/seed-properties.ts"],
      maxWorkers: "100%",
      testTimeout: isLong ? 3_600_000 : 120_000,
    },
  };
}

const config: ReturnType<typeof defineConfig> = defineConfig(({ isSsrBuild, mode }) => {
  if (process.env.VITEST) return tests(mode === "long");
  return isSsrBuild ? command : site;
});

export default config;
