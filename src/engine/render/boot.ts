import Phaser from "phaser";
import { RGB } from "../art/palette";
import type { Atlas } from "./atlas";
import { SCALE } from "./scale";
import { SpriteTexture } from "./sprite-texture";

/** Starts Phaser, on WebGL where there is any and otherwise on Canvas, with the atlas as its sprite texture. */
export function bootPhaser(
  parent: HTMLElement,
  atlas: Atlas,
  ready: () => void,
  crash: (error: unknown) => void,
): Phaser.Game {
  const canvas = document.createElement("canvas");
  // Phaser would ask for depth and stencil buffers, which cost time on every frame where there is no GPU.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false, stencil: false });

  class GuardedGame extends Phaser.Game {
    /** An exception that escaped from a frame would stop Phaser's loop for good. */
    override step(time: number, delta: number): void {
      try {
        super.step(time, delta);
      } catch (error) {
        // Phaser clears this at the end of a frame. Left set, a change of scene would queue itself for ever.
        Object.assign(this.scene, { isProcessing: false });
        crash(error);
      }
    }
  }

  return new GuardedGame({
    type: gl ? Phaser.WEBGL : Phaser.CANVAS,
    canvas,
    parent,
    scale: SCALE,
    backgroundColor: RGB.black,
    banner: false,
    pixelArt: true,
    // The browser hands WebGL a clear buffer for each frame anyway.
    clearBeforeRender: !gl,
    // Its render targets would take tens of megabytes.
    disablePreFX: true,
    // All sprites share one texture, and a shader for one is the fastest.
    render: { maxTextures: 1 },
    // Scenes read the raw length of a frame.
    fps: { smoothStep: false },
    // Input comes from the page's own events, and sound from the synthesiser.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    audio: { noAudio: true },
    callbacks: {
      postBoot({ textures, renderer }: Phaser.Game): void {
        // Only masks and post effects use these. Remaking them when the editor resizes the canvas waits for the GPU.
        if ("pipelines" in renderer)
          for (const target of [renderer.renderTarget, renderer.maskSource, renderer.maskTarget])
            target.setAutoResize(false);
        new SpriteTexture(textures, atlas);
        ready();
      },
    },
  });
}
