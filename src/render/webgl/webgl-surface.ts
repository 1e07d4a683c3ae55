import type { BulletColumns } from "../../model/bullet-pool";
import type { Atlas, Region } from "../atlas";
import type { BulletStyle, Quad, Surface } from "../surface";
import { BulletPoints } from "./bullet-points";
import type { WebGlRenderer } from "./program";
import { QuadBatch } from "./quad-batch";

/** Draws with WebGL from one texture. After a lost context, make a new one. */
export class WebGlSurface implements Surface {
  private readonly gl: WebGLRenderingContext;
  private texture: WebGLTexture | undefined;
  private readonly quads: QuadBatch;
  private readonly points: BulletPoints;
  private edition = 0;

  constructor(
    renderer: WebGlRenderer,
    private readonly atlas: Atlas,
  ) {
    this.gl = renderer.gl;
    this.quads = new QuadBatch(renderer);
    this.points = new BulletPoints(renderer, atlas);
  }

  /** Runs `paint`, and draws what it leaves in the batch. */
  frame(paint: () => void): void {
    if (this.edition !== this.atlas.edition) this.makeTexture();

    paint();
    this.quads.flush();
  }

  draw(quad: Readonly<Quad>): void {
    this.upload(quad.region);
    this.quads.add(quad);
  }

  drawCrowd(columns: BulletColumns, style: BulletStyle): void {
    for (const region of style.regions) this.upload(region);
    this.quads.flush();
    this.points.draw(columns, style);
  }

  /** Nothing else draws on the stage, so the state that is set here stays set. */
  private makeTexture(): void {
    const { gl, atlas } = this;
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

    gl.deleteTexture(this.texture ?? null);
    this.texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, atlas.width, atlas.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.quads.fitTo(atlas);
    this.edition = atlas.edition;
  }

  private upload(region: Region): void {
    if (region.uploadedTo === this.texture) return;

    const { gl } = this;
    const { x, y, w, h } = region;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, w, h, gl.RGBA, gl.UNSIGNED_BYTE, region.pixels().data);
    region.uploadedTo = this.texture;
  }
}
