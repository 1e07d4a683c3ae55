import type { BulletColumns } from "../../model/bullet-pool";
import type { Atlas, Region } from "../atlas";
import type { BulletStyle, Quad, Surface } from "../surface";
import { BulletPoints } from "./bullet-points";
import type { WebGlRenderer } from "./program";
import { QuadProgram } from "./quad-program";
import { QuadVertices } from "./quad-vertices";
import { SteadyParts } from "./steady-parts";

/** A pool that waits for its turn among the quads. */
interface Crowd {
  readonly columns: BulletColumns;
  readonly style: BulletStyle;
  /** The words of the quads that lie under it. */
  readonly above: number;
}

/** Draws with WebGL from one texture. After a lost context, make a new one. */
export class WebGlSurface implements Surface {
  private readonly gl: WebGLRenderingContext;
  private texture: WebGLTexture | undefined;
  private readonly program: QuadProgram;
  private readonly quads = new QuadVertices((words) => this.drawBatch(words));
  private readonly steadyParts = new SteadyParts(this.quads);
  private readonly points: BulletPoints;
  private crowds: Crowd[] = [];
  /** The pictures of the last crowd's kinds, which are all in the texture. */
  private crowdRegions: readonly Region[] | undefined;
  private edition = 0;

  constructor(
    renderer: WebGlRenderer,
    private readonly atlas: Atlas,
  ) {
    this.gl = renderer.gl;
    this.program = new QuadProgram(renderer);
    this.points = new BulletPoints(renderer, atlas);
  }

  /** Runs `paint`, and draws what it leaves in the batch. */
  frame(paint: () => void): void {
    if (this.edition !== this.atlas.edition) this.makeTexture();

    this.steadyParts.beginFrame();
    paint();
    this.quads.flush();
  }

  draw(quad: Readonly<Quad>): void {
    this.upload(quad.region);
    this.quads.add(quad);
  }

  drawSteady(key: readonly unknown[], paint: () => void): void {
    this.steadyParts.draw(key, paint);
  }

  drawCrowd(columns: BulletColumns, style: BulletStyle): void {
    if (style.regions !== this.crowdRegions) for (const region of style.regions) this.upload(region);
    this.crowdRegions = style.regions;
    this.crowds.push({ columns, style, above: this.quads.used });
  }

  /** The quads are uploaded once, however many crowds lie between them. */
  private drawBatch(words: Uint32Array): void {
    const { program, crowds } = this;
    this.crowds = [];
    program.upload(words);

    let drawn = 0;
    for (const { columns, style, above } of crowds) {
      program.draw(drawn, above);
      this.points.draw(columns, style);
      drawn = above;
    }
    program.draw(drawn, words.length);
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
    this.program.fitTo(atlas);
    this.steadyParts.forget();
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
