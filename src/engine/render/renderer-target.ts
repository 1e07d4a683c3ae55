import Phaser from "phaser";
import { RGB } from "../art/palette";
import type { Region } from "./atlas";
import { BrowserText } from "./browser-text";
import { GLYPH_ADVANCE, toGlyphs } from "./font";
import type { Light, PaintTarget, Quad, TextLine } from "./painter";
import type { SpriteTexture } from "./sprite-texture";

export type Camera = Phaser.Cameras.Scene2D.Camera;
export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer | Phaser.Renderer.Canvas.CanvasRenderer;

/** Phaser's tint effects. */
const TINT = { multiply: 0, silhouette: 1, solid: 2 } as const;
const { getTintAppendFloatAlpha }: typeof Phaser.Renderer.WebGL.Utils = Phaser.Renderer.WebGL.Utils;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;

/** Phaser's types leave out how a game object renders itself. */
type Renderable = Record<
  "renderWebGL" | "renderCanvas",
  (renderer: Renderer, self: Renderable, camera: Camera) => void
>;

interface DrawnLine {
  text: string;
  /** Whether the pixel font has all of the text's characters. If not, `fallback` draws it. */
  hasGlyphs: boolean;
  readonly object: Phaser.GameObjects.BitmapText;
  fallback?: BrowserText;
}

/**
 * Hands a painter's output to one of Phaser's renderers. It is a class apart from the layers, and has no subclass, so
 * that the code for each quad meets objects of only one shape.
 */
export class RendererTarget implements PaintTarget {
  lights: Light[] | undefined;
  private renderer!: Renderer;
  private camera!: Camera;
  /** Missing on the Canvas renderer. */
  private pipelines: Phaser.Renderer.WebGL.PipelineManager | undefined;
  /** The camera's, since Phaser does not put a batch's quads through it. A scale of -1 turns all upside down. */
  private readonly view = { scale: 1, x: 0, y: 0 };
  /** The sheet that was drawn last, which is most often the next one too. */
  private region: Region | undefined;
  private frames: readonly Phaser.Textures.Frame[] = [];
  private blendMode: number = Phaser.BlendModes.NORMAL;
  private image: Phaser.GameObjects.Image | undefined;
  /** Reused in the order of the calls, so that a line is laid out again only when it changes. */
  private readonly lines: DrawnLine[] = [];
  private linesDrawn = 0;

  constructor(
    private readonly owner: Phaser.GameObjects.GameObject,
    private readonly sprites: SpriteTexture,
  ) {}

  /** Call before each painting. The camera must not scroll. */
  begin(renderer: Renderer, camera: Camera): void {
    const { a, e, f } = matrixOf(camera);
    this.view.scale = a;
    this.view.x = e;
    this.view.y = f;
    this.renderer = renderer;
    this.camera = camera;
    this.pipelines = "pipelines" in renderer ? renderer.pipelines : undefined;
    this.region = undefined;
    this.linesDrawn = 0;
    camera.renderList.length = 0;
  }

  drawQuad(quad: Readonly<Quad>): void {
    const { region, frame, width, height, rotation, alpha, colour, isSolid } = quad;
    const { pipelines, view } = this;
    if (!pipelines) {
      this.drawOnCanvas(quad);
      return;
    }

    if (region !== this.region) this.frames = this.sprites.framesOf(region);
    this.region = region;

    const x = quad.x * view.scale + view.x;
    const y = quad.y * view.scale + view.y;
    // From the centre to the middle of the right edge (a), and of the bottom edge (b).
    const cos = (rotation ? Math.cos(rotation) : 1) * (view.scale / 2);
    const sin = (rotation ? Math.sin(rotation) : 0) * (view.scale / 2);
    const ax = width * cos;
    const ay = width * sin;
    const bx = -height * sin;
    const by = height * cos;
    const tint = getTintAppendFloatAlpha(colour ? RGB[colour] : 0xffffff, alpha);
    const effect = isSolid ? TINT.solid : colour ? TINT.silhouette : TINT.multiply;
    const pipeline = pipelines.default;
    const { u0, v0, u1, v1, glTexture } = this.frames[frame] as Phaser.Textures.Frame;

    if (!pipelines.isCurrent(pipeline)) pipelines.set(pipeline);
    // biome-ignore format: four corners, the frame, four tints, then the texture
    pipeline.batchQuad(
      this.owner,
      x - ax - bx, y - ay - by, x - ax + bx, y - ay + by, x + ax + bx, y + ay + by, x + ax - bx, y + ay - by,
      u0, v0, u1, v1, tint, tint, tint, tint, effect, glTexture, pipeline.setTexture2D(glTexture),
    );
  }

  drawText(wanted: TextLine): void {
    const { text, x, top, colour, align, scale, alpha } = wanted;
    const { scene } = this.owner;
    const font = this.sprites.font(scene, colour);
    const line: DrawnLine = this.lines[this.linesDrawn] ?? {
      text: "",
      hasGlyphs: true,
      object: new Phaser.GameObjects.BitmapText(scene, 0, 0, font),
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
      line.fallback ??= new BrowserText(scene);
      this.drawObject(line.fallback.show(wanted, ALIGNMENT[align]));
      return;
    }

    if (object.font !== font) object.setFont(font);
    const left = x - (object.text.length * GLYPH_ADVANCE - 1) * scale * ALIGNMENT[align];
    this.drawObject(object.setPosition(Math.round(left), top).setScale(scale).setAlpha(alpha));
  }

  /** Sets how the next quads mix with what is under them. */
  blend(mode: number): void {
    this.blendMode = mode;
    this.pipelines?.renderer.setBlendMode(mode);
  }

  /** Renders a game object that is on no display list, as a Container does its children. */
  drawObject(object: Phaser.GameObjects.GameObject, camera: Camera = this.camera): void {
    const child = object as unknown as Renderable;
    if (this.pipelines) child.renderWebGL(this.renderer, child, camera);
    else child.renderCanvas(this.renderer, child, camera);
  }

  private drawOnCanvas({
    region,
    frame,
    x,
    y,
    width,
    height,
    rotation,
    alpha,
    colour,
  }: Readonly<Quad>): void {
    this.image ??= new Phaser.GameObjects.Image(this.owner.scene, 0, 0, this.sprites);
    this.image
      .setPosition(x, y)
      .setRotation(rotation)
      .setAlpha(alpha)
      .setBlendMode(this.blendMode)
      .setScale(width / region.width, height / region.height)
      .setDisplayOrigin(region.width / 2, region.height / 2);

    const renderer = this.renderer as Phaser.Renderer.Canvas.CanvasRenderer;
    renderer.batchSprite(this.image, this.sprites.canvasFrame(region, frame, colour), this.camera);
  }
}

export function matrixOf(camera: Camera): Phaser.GameObjects.Components.TransformMatrix {
  return (camera as Camera & { matrix: Phaser.GameObjects.Components.TransformMatrix }).matrix;
}
