import Phaser from "phaser";
import { cssColour } from "../art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { SCALE } from "./scale";

/** Starts Phaser with only its loop, its scenes and a renderer: WebGL where there is any, and otherwise Canvas. */
export function bootPhaser(parent: HTMLElement, ready: () => void): Phaser.Game {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: STAGE_WIDTH,
    height: STAGE_HEIGHT,
  });
  // Phaser would ask for depth and stencil buffers, which cost time on every frame.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false, stencil: false });

  // The stage draws with shaders of its own, so Phaser need not compile its eight.
  const dropPipelines = ({ renderer }: Phaser.Game): void => {
    if ("pipelines" in renderer) renderer.pipelines.classes.clear();
  };

  return new Phaser.Game({
    type: gl ? Phaser.WEBGL : Phaser.CANVAS,
    canvas,
    parent,
    width: STAGE_WIDTH,
    height: STAGE_HEIGHT,
    backgroundColor: cssColour("0"),
    banner: false,
    pixelArt: true,
    // The browser hands over a clear buffer for each frame anyway.
    clearBeforeRender: false,
    disablePreFX: true,
    disablePostFX: true,
    // Scenes read the raw length of a frame.
    fps: { smoothStep: false },
    render: { maxTextures: 1 },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scale: SCALE,
    callbacks: {
      preBoot: (game: Phaser.Game): void =>
        void game.events.once(Phaser.Core.Events.BOOT, () => dropPipelines(game)),
      postBoot: ({ events }: Phaser.Game): void => {
        // With every device turned off, Phaser's input would still visit each scene on every frame.
        events.off(Phaser.Core.Events.PRE_RENDER);
        ready();
      },
    },
  });
}
