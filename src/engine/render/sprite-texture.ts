import Phaser from "phaser";
import { type Colour, cssColour } from "../art/palette";
import { FONT, fontSheet, GLYPH_CELL } from "../art/system-sheets";
import type { Atlas, Region } from "./atlas";
import { GLYPHS } from "./font";

type Frame = Phaser.Textures.Frame;

/** The key of the texture with every sprite: `this.add.image(x, y, SPRITES, "invaders/crab")`. */
export const SPRITES = "sprites";
const WHOLE_TEXTURE = "__BASE";

export function spritesOf(scene: Phaser.Scene): SpriteTexture {
  return scene.textures.get(SPRITES) as SpriteTexture;
}

/**
 * The atlas as a Phaser texture. A sheet's first frame has the sheet's name, and the others add ":1", ":2" and so
 * on. Painting every sheet takes seconds, so each is painted and uploaded when one of its frames is first fetched.
 *
 * Once the texture's canvas has been drawn from, the browser copies all of it at the next change. So that canvas has
 * only the sheets that Phaser's own objects use, and a painter on the Canvas renderer gets a small one for each sheet.
 */
export class SpriteTexture extends Phaser.Textures.Texture {
  private readonly uploaded = new Map<Region, Frame[]>();
  private readonly onCanvas = new Set<Region>();
  private readonly fonts = new Map<Colour, string>();
  private readonly canvases = new Map<Region, Map<Colour | undefined, Frame[]>>();

  constructor(
    manager: Phaser.Textures.TextureManager,
    readonly atlas: Atlas,
  ) {
    super(manager, SPRITES, newCanvas(atlas.width, atlas.height));
    Object.assign(manager.list, { [SPRITES]: this });
    this.addFrames();
    atlas.onReplace = (haveMoved: boolean): void => this.reload(haveMoved);
    // Phaser restores a lost WebGL context from the canvas alone.
    manager.game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.uploaded.clear());
  }

  override get(name?: string | number): Frame {
    if (!name || name === WHOLE_TEXTURE) return super.get(WHOLE_TEXTURE);

    const [sheet = "", frame = 0] = String(name).split(":");
    const region = this.atlas.get(sheet);
    if (!this.onCanvas.has(region)) this.putOnCanvas(region);
    const frames = this.framesOf(region);
    return frames[Number(frame) % frames.length] as Frame;
  }

  /** For WebGL. */
  framesOf(region: Region): readonly Frame[] {
    return this.uploaded.get(region) ?? this.upload(region);
  }

  /** For the Canvas renderer, which cannot tint. With a colour, it is the frame's silhouette. */
  canvasFrame(region: Region, frame: number, colour?: Colour): Frame {
    const frames = this.canvases.get(region)?.get(colour) ?? this.addCanvas(region, colour);
    return frames[frame] as Frame;
  }

  /** The key of the bitmap font in a colour, for `this.add.bitmapText`. It has capitals only. */
  font(scene: Phaser.Scene, colour: Colour): string {
    return this.fonts.get(colour) ?? this.addFont(scene, colour);
  }

  private addCanvas(region: Region, colour: Colour | undefined): Frame[] {
    // Phaser would upload it to WebGL too, if its game had a renderer.
    const manager = { game: { config: this.manager.game.config } } as Phaser.Textures.TextureManager;
    const texture = new Phaser.Textures.Texture(manager, region.name, canvasOf(region, colour));
    const frames = frameNames(region).map(
      (name, frame) => texture.add(name, 0, ...region.cornerOf(frame), region.width, region.height) as Frame,
    );
    this.canvases.set(region, (this.canvases.get(region) ?? new Map()).set(colour, frames));
    return frames;
  }

  private addFont(scene: Phaser.Scene, colour: Colour): string {
    // Reports the font if it is missing.
    this.atlas.get(FONT);
    const { cutX: x, cutY: y } = this.get(fontSheet(colour));
    const grid = { ...GLYPH_CELL, offset: { x, y }, spacing: { x: 1, y: 0 }, charsPerRow: GLYPHS.length };
    // Phaser reads `offset` and `spacing` as objects, though its types spell them as dotted keys.
    const config: object = { image: SPRITES, chars: GLYPHS, ...grid };
    // A hot reload moves the glyphs, and a new key makes text lay itself out again.
    const key = `${fontSheet(colour)}@${x},${y}/${this.atlas.width}x${this.atlas.height}`;
    this.fonts.set(colour, key);
    scene.cache.bitmapFont.add(key, Phaser.GameObjects.RetroFont.Parse(scene, config as RetroFontConfig));
    return key;
  }

  private addFrames(): void {
    const { width, height, regions } = this.atlas;
    const place = (name: string, ...[x, y, w, h]: [number, number, number, number]): void =>
      void (this.add(name, 0, x, y, w, h) ?? super.get(name).setSize(w, h, x, y));

    place(WHOLE_TEXTURE, 0, 0, width, height);
    for (const region of regions.values()) {
      for (const [frame, name] of frameNames(region).entries()) {
        const [left, top] = region.cornerOf(frame);
        place(name, region.x + left, region.y + top, region.width, region.height);
      }
    }
  }

  private putOnCanvas(region: Region): void {
    const canvas = this.source[0]?.image as HTMLCanvasElement;
    canvas.getContext("2d")?.putImageData(region.pixels(), region.x, region.y);
    this.onCanvas.add(region);
  }

  private upload(region: Region): Frame[] {
    const { glTexture } = this.source[0] as Phaser.Textures.TextureSource;
    if (glTexture) {
      // Phaser can only upload the whole canvas, which would stall a frame for each new sprite.
      const { gl, webGLTexture } = glTexture;
      const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
      gl.bindTexture(gl.TEXTURE_2D, webGLTexture);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, region.x, region.y, gl.RGBA, gl.UNSIGNED_BYTE, region.pixels());
      gl.bindTexture(gl.TEXTURE_2D, bound);
    }

    const frames = frameNames(region).map((name) => super.get(name));
    this.uploaded.set(region, frames);
    return frames;
  }

  private reload(haveMoved: boolean): void {
    const inUse = [...this.onCanvas];
    // Starting afresh is slow, and a sheet in other colours can simply paint over its old self.
    if (haveMoved) this.startAfresh();

    for (const made of [this.uploaded, this.onCanvas, this.canvases, this.fonts]) made.clear();
    for (const { name } of inUse) {
      if (this.atlas.regions.has(name)) this.get(name);
    }
  }

  /** Frames are moved in place, so that game objects that hold them follow a hot reload. */
  private startAfresh(): void {
    const source = this.source[0] as Phaser.Textures.TextureSource;
    for (const sized of [source, source.image])
      Object.assign(sized, { width: this.atlas.width, height: this.atlas.height });
    source.update();
    this.addFrames();
  }
}

type RetroFontConfig = Phaser.Types.GameObjects.BitmapText.RetroFontConfig;

function frameNames({ name, frames }: Region): string[] {
  return Array.from({ length: frames }, (_, frame) => (frame === 0 ? name : `${name}:${frame}`));
}

function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function canvasOf(region: Region, colour: Colour | undefined): HTMLCanvasElement {
  const context = newCanvas(region.w, region.h).getContext("2d") as CanvasRenderingContext2D;
  context.putImageData(region.pixels(), 0, 0);
  if (!colour) return context.canvas;

  context.globalCompositeOperation = "source-in";
  context.fillStyle = cssColour(colour);
  context.fillRect(0, 0, region.w, region.h);
  return context.canvas;
}
