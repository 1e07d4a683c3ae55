import Phaser from "phaser";
import { RGB } from "../art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import type { Vector } from "../physics/vector";
import { BrowserText } from "./browser-text";
import { GLYPH_ADVANCE, toGlyphs } from "./font";
import { type Light, type Paint, Painter, type PaintTarget, type Quad, type TextLine } from "./painter";
import { type SpriteTexture, spritesOf } from "./sprite-texture";

export type Camera = Phaser.Cameras.Scene2D.Camera;
export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer | Phaser.Renderer.Canvas.CanvasRenderer;

/** Phaser's tint effects. */
const TINT = { multiply: 0, silhouette: 1, solid: 2 } as const;
const { getTintAppendFloatAlpha }: typeof Phaser.Renderer.WebGL.Utils = Phaser.Renderer.WebGL.Utils;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;

interface DrawnLine {
  text: string;
  /** Whether the pixel font has all of the text's characters. If not, `fallback` draws it. */
  hasGlyphs: boolean;
  readonly object: Phaser.GameObjects.BitmapText;
  fallback?: BrowserText;
}

/** A game object that calls `paint` whenever Phaser renders it, and hands what that draws to Phaser's renderer. */
export class PaintLayer extends Phaser.GameObjects.Extern implements PaintTarget {
  protected readonly sprites: SpriteTexture = spritesOf(this.scene);
  protected renderer!: Renderer;
  protected camera!: Camera;
  private readonly painter: Painter;
  /** A painter's output is in the stage's own pixels, so it goes through a camera that never scrolls. */
  protected fixedCamera: Camera = this.scene.cameras.default;
  lights: Light[] | undefined;
  private readonly image = new Phaser.GameObjects.Image(this.scene, 0, 0, this.sprites);
  /** Reused in the order of the calls, so that a line is laid out again only when it changes. */
  private readonly lines: DrawnLine[] = [];
  private linesDrawn = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly paint?: Paint,
    width: number = STAGE_WIDTH,
    height: number = STAGE_HEIGHT,
  ) {
    super(scene);
    this.fixedCamera.preRender();
    this.painter = new Painter(this, this.sprites.atlas, width, height);
  }

  /** Makes it a part of a game's world, which a lens magnifies and whose lights are collected. */
  inWorld(lens: Camera, lights?: Light[]): this {
    this.fixedCamera = lens;
    this.lights = lights;
    return this;
  }

  resize(width: number, height: number): void {
    Object.assign(this.painter, { width, height });
  }

  renderWebGL(renderer: Renderer, _self: this, camera: Camera): void {
    this.renderer = renderer;
    this.camera = camera;
    this.linesDrawn = 0;
    this.fixedCamera.renderList.length = 0;
    this.painter.origin = cornerOf(camera);
    this.draw(this.painter);
  }

  renderCanvas(renderer: Renderer, self: this, camera: Camera): void {
    this.renderWebGL(renderer, self, camera);
  }

  drawQuad(quad: Readonly<Quad>): void {
    const { region, frame, width, height, rotation, alpha, colour, isSolid } = quad;
    const { renderer, sprites } = this;

    if (!("pipelines" in renderer)) {
      this.image.setPosition(quad.x, quad.y).setRotation(rotation).setAlpha(alpha);
      this.image
        .setScale(width / region.width, height / region.height)
        .setDisplayOrigin(region.width / 2, region.height / 2);
      renderer.batchSprite(this.image, sprites.canvasFrame(region, frame, colour), this.fixedCamera);
      return;
    }

    const { zoomX: zoom, originX, originY } = this.fixedCamera;
    const x = quad.x * zoom + (1 - zoom) * originX * STAGE_WIDTH;
    const y = quad.y * zoom + (1 - zoom) * originY * STAGE_HEIGHT;

    // From the centre to the middle of the right edge (a), and of the bottom edge (b).
    const cos = (rotation ? Math.cos(rotation) : 1) * (zoom / 2);
    const sin = (rotation ? Math.sin(rotation) : 0) * (zoom / 2);
    const ax = width * cos;
    const ay = width * sin;
    const bx = -height * sin;
    const by = height * cos;
    const tint = getTintAppendFloatAlpha(colour ? RGB[colour] : 0xffffff, alpha);
    const effect = isSolid ? TINT.solid : colour ? TINT.silhouette : TINT.multiply;
    const pipeline = renderer.pipelines.default;
    const { u0, v0, u1, v1, glTexture } = sprites.framesOf(region)[frame] as Phaser.Textures.Frame;

    if (!renderer.pipelines.isCurrent(pipeline)) renderer.pipelines.set(pipeline);
    // biome-ignore format: four corners, the frame, four tints, then the texture
    pipeline.batchQuad(
      this,
      x - ax - bx, y - ay - by, x - ax + bx, y - ay + by, x + ax + bx, y + ay + by, x + ax - bx, y + ay - by,
      u0, v0, u1, v1, tint, tint, tint, tint, effect, glTexture, pipeline.setTexture2D(glTexture),
    );
  }

  drawText(wanted: TextLine): void {
    const { text, x, top, colour, align, scale, alpha } = wanted;
    const font = this.sprites.font(this.scene, colour);
    const line: DrawnLine = this.lines[this.linesDrawn] ?? {
      text: "",
      hasGlyphs: true,
      object: new Phaser.GameObjects.BitmapText(this.scene, 0, 0, font),
    };
    const { object } = line;
    this.lines[this.linesDrawn++] = line;

    if (line.text !== text) {
      const glyphs = toGlyphs(text);
      object.setText(glyphs ?? "");
      line.hasGlyphs = glyphs !== null;
      line.text = text;
    }
    if (!line.hasGlyphs) {
      line.fallback ??= new BrowserText(this.scene);
      this.drawObject(line.fallback.show(wanted, ALIGNMENT[align]), this.fixedCamera);
      return;
    }

    if (object.font !== font) object.setFont(font);
    const left = x - (object.text.length * GLYPH_ADVANCE - 1) * scale * ALIGNMENT[align];
    this.drawObject(
      object.setPosition(Math.round(left), top).setScale(scale).setAlpha(alpha),
      this.fixedCamera,
    );
  }

  protected draw(painter: Painter): void {
    this.paint?.(painter);
  }

  /** Sets how the next quads mix with what is under them. */
  protected blend(mode: number): void {
    this.image.setBlendMode(mode);
    if ("pipelines" in this.renderer) this.renderer.setBlendMode(mode);
  }

  /** Renders a game object that is on no display list, as a Container does its children. */
  protected drawObject(object: Phaser.GameObjects.GameObject, camera: Camera): void {
    const child = object as PaintLayer;
    if ("pipelines" in this.renderer) child.renderWebGL(this.renderer, child, camera);
    else child.renderCanvas(this.renderer, child, camera);
  }
}

/** The point of the world at a camera's top-left corner, shake included, in whole pixels. */
export function cornerOf(camera: Camera): Vector {
  const { e, f } = matrixOf(camera);
  return { x: Math.round(camera.scrollX - e), y: Math.round(camera.scrollY - f) };
}

export function matrixOf(camera: Camera): Phaser.GameObjects.Components.TransformMatrix {
  return (camera as Camera & { matrix: Phaser.GameObjects.Components.TransformMatrix }).matrix;
}
