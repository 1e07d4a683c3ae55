import type { Plugin, UserConfig } from "vite";

/** The switches that Phaser's source is built with. All but the last stand as in its own `webpack.dist.config.js`. */
const FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
  // Sound comes from our synthesiser.
  FEATURE_SOUND: false,
};

/** Takes Phaser by its entry without Matter. The dev server has that ready-built, and so starts sooner. */
export function phaserPlugin(): Plugin {
  const flags = Object.entries(FLAGS).map(([name, isOn]) => [`typeof ${name}`, String(isOn)]);
  const built: UserConfig = { resolve: { alias: { phaser: "phaser/dist/phaser-arcade-physics.min.js" } } };
  const source: UserConfig = {
    resolve: { alias: { phaser: "phaser/src/phaser-arcade-physics.js" } },
    define: { global: "globalThis", ...Object.fromEntries(flags) },
  };

  return {
    name: "farside:phaser",
    config: (_config: UserConfig, { command }: { command: string }): UserConfig =>
      command === "build" ? source : built,
  };
}
