import type { Ink } from "../../art/palette";
import type { BulletColumns } from "../../model/bullet-pool";
import type { Atlas, Region } from "../atlas";
import type { BulletStyle, Surface } from "../surface";
import { BulletPoints } from "./bullet-points";
import type { WebGlRenderer } from "./program";
import { QuadBatch } from "./quad-batch";

/** Draws with WebGL from one texture. After a lost context, make a new one. */
export class WebGlSurface implements Surface {
  private readonly gl: WebGLRenderingContext;
  private readonly texture: WebGLTexture;
  private readonly quads: QuadBatch;
  private readonly points: BulletPoints;
  private readonly uploaded = new Set<Region>();
  private edition = 0;

  constructor(
    renderer: WebGlRenderer,
    private readonly atlas: Atlas,
  ) {
    this.gl = renderer.gl;
    this.texture = this.gl.createTexture();
    this.quads = new QuadBatch(renderer, atlas);
    this.points = new BulletPoints(renderer, atlas);
  }

  /** Runs `paint` with this surface's state bound, and draws what it leaves in the batch. */
  frame(paint: () => void): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (this.edition !== this.atlas.edition) this.resetTexture();

    paint();
    this.quads.flush();
  }

  quad(
    region: Region,
    frame: number,
    centreX: number,
    centreY: number,
    width: number,
    height: number,
    rotation: number,
    alpha: number,
    ink: Ink | undefined,
  ): void {
    this.upload(region);
    this.quads.add(region, frame, centreX, centreY, width, height, rotation, alpha, ink);
  }

  bullets(columns: BulletColumns, style: BulletStyle): void {
    for (const region of style.regions) this.upload(region);
    this.quads.flush();
    this.points.draw(columns, style);
  }

  private resetTexture(): void {
    const { gl, atlas } = this;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, atlas.width, atlas.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.uploaded.clear();
    this.edition = atlas.edition;
  }

  private upload(region: Region): void {
    if (this.uploaded.has(region)) return;

    const { gl } = this;
    const { x, y, w, h } = region;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, w, h, gl.RGBA, gl.UNSIGNED_BYTE, region.pixels().data);
    this.uploaded.add(region);
  }
}
