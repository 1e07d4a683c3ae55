import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import type { Vector } from "../physics/vector";
import { type Light, type Paint, Painter } from "./painter";
import { type Camera, matrixOf, type Renderer, RendererTarget } from "./renderer-target";
import { type SpriteTexture, spritesOf } from "./sprite-texture";

/** A game object that calls `paint` whenever Phaser renders it, and hands what that draws to Phaser's renderer. */
export class PaintLayer extends Phaser.GameObjects.Extern {
  protected readonly sprites: SpriteTexture = spritesOf(this.scene);
  protected readonly target: RendererTarget = new RendererTarget(this, this.sprites);
  protected renderer!: Renderer;
  protected camera!: Camera;
  /** A painter's output is in the stage's own pixels, so it goes through a camera that never scrolls. */
  protected fixedCamera: Camera = this.scene.cameras.default;
  private readonly painter: Painter;

  constructor(
    scene: Phaser.Scene,
    private readonly paint?: Paint,
    width: number = STAGE_WIDTH,
    height: number = STAGE_HEIGHT,
  ) {
    super(scene);
    // About any other origin, a canvas of an odd size would shift the picture by half a pixel.
    this.fixedCamera.setOrigin(0).preRender();
    this.painter = new Painter(this.target, this.sprites.atlas, width, height);
  }

  /** Makes it a part of a game's world, which a lens magnifies and whose lights are collected. */
  inWorld(lens: Camera, lights?: Light[]): this {
    this.fixedCamera = lens;
    this.target.lights = lights;
    return this;
  }

  resize(width: number, height: number): void {
    this.painter.width = width;
    this.painter.height = height;
  }

  renderWebGL(renderer: Renderer, _self: this, camera: Camera): void {
    this.renderer = renderer;
    this.camera = camera;
    this.target.begin(renderer, this.fixedCamera);
    this.painter.origin = cornerOf(camera);
    this.draw(this.painter);
  }

  renderCanvas(renderer: Renderer, self: this, camera: Camera): void {
    this.renderWebGL(renderer, self, camera);
  }

  protected draw(painter: Painter): void {
    this.paint?.(painter);
  }
}

/** The point of the world at a camera's top-left corner, shake included, in whole pixels. */
export function cornerOf(camera: Camera): Vector {
  const { e, f } = matrixOf(camera);
  return { x: Math.round(camera.scrollX - e), y: Math.round(camera.scrollY - f) };
}
