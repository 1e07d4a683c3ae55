import Phaser from "phaser";
import { HALF_TURN } from "../physics/trig";
import type { Box } from "../physics/vector";
import { type Camera, matrixOf, PaintLayer } from "./paint-layer";
import type { Quad } from "./painter";

/** A layer with a camera of its own, which puts it anywhere on the canvas, either way up. */
export class PlacedLayer extends PaintLayer {
  protected override fixedCamera: Camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1).setScene(
    this.scene,
    false,
  );
  private turn = 0;
  private readonly placed = {} as Quad;

  place({ x, y, width, height }: Box, isUpsideDown = false): this {
    this.turn = isUpsideDown ? HALF_TURN : 0;
    this.resize(width, height);
    this.fixedCamera.setViewport(x, y, width, height).setRotation(this.turn).preRender();
    return this;
  }

  /** Phaser puts text and Canvas sprites through the camera itself, but not the quads of a WebGL batch. */
  override drawQuad(quad: Readonly<Quad>): void {
    if (!("pipelines" in this.renderer)) {
      super.drawQuad(quad);
      return;
    }
    const placed = Object.assign(this.placed, quad);
    placed.rotation += this.turn;
    matrixOf(this.fixedCamera).transformPoint(quad.x, quad.y, placed);
    super.drawQuad(placed);
  }
}
