import type { Plugin, UserConfig } from "vite";

/** Phaser's source leaves these to its bundler. */
const FLAGS: Record<string, string> = {
  global: "globalThis",
  "typeof CANVAS_RENDERER": "true",
  "typeof WEBGL_RENDERER": "true",
  "typeof FEATURE_SOUND": "false",
  "typeof WEBGL_DEBUG": "false",
  "typeof EXPERIMENTAL": "false",
  "typeof PLUGIN_3D": "false",
  "typeof PLUGIN_CAMERA3D": "false",
  "typeof PLUGIN_FBINSTANT": "false",
};

const PIPELINES: readonly string[] = [
  "BitmapMask",
  "FX",
  "Light",
  "Mobile",
  "Multi",
  "PointLight",
  "Rope",
  "Single",
  "Utility",
];

/**
 * Files that Phaser's core requires but never runs here, each with what is kept of it. Its modules are CommonJS,
 * so the bundler cannot find that out by itself. The browser tests run on the trimmed build.
 */
const TRIMMED: Readonly<Record<string, string>> = {
  "animations/Animation.js": "",
  "create/GenerateTexture.js": "",
  "gameobjects/components/FX.js": "module.exports = function () {};",
  "math/index.js": 'exports.RandomDataGenerator = require("./random-data-generator/RandomDataGenerator");',
  "renderer/webgl/pipelines/fx/index.js": "",
  ...Object.fromEntries(PIPELINES.map((name) => [`renderer/webgl/pipelines/${name}Pipeline.js`, ""])),
  "textures/DynamicTexture.js": "",
  "textures/parsers/index.js": 'exports.Image = require("./Image");',
};

/** Builds Phaser from its source, with only what the arcade uses. */
export function slimPhaserPlugin(): Plugin {
  return {
    name: "farside:slim-phaser",
    enforce: "pre",

    config: (): UserConfig => ({
      define: FLAGS,
      resolve: { alias: [{ find: /^phaser$/, replacement: "/src/render/phaser/slim.ts" }] },
      optimizeDeps: { rolldownOptions: { transform: { define: FLAGS } } },
    }),

    load: (id: string): string | undefined => TRIMMED[id.split("/node_modules/phaser/src/")[1] ?? ""],
  };
}
