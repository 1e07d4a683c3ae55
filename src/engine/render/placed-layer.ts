import Phaser from "phaser";
import { HALF_TURN } from "../physics/trig";
import type { Box } from "../physics/vector";
import { PaintLayer } from "./paint-layer";
import type { Camera } from "./renderer-target";

/** A layer with a camera of its own, which puts it anywhere on the canvas, either way up. */
export class PlacedLayer extends PaintLayer {
  protected override fixedCamera: Camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1).setScene(
    this.scene,
    false,
  );

  place({ x, y, width, height }: Box, isUpsideDown = false): this {
    this.resize(width, height);
    this.fixedCamera
      .setViewport(x, y, width, height)
      .setRotation(isUpsideDown ? HALF_TURN : 0)
      .preRender();
    return this;
  }
}
