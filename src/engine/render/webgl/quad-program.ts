import { STAGE_HEIGHT, STAGE_WIDTH } from "../../model/units";
import type { Atlas } from "../atlas";
import { type Layout, Program, type WebGlRenderer } from "./program";
import { MOST_QUADS, WORDS_PER_QUAD } from "./quad-vertices";

const VERTEX: Layout = [
  ["placeAndTexel", 4, "FLOAT"],
  ["inkAndAlpha", 4, "UNSIGNED_BYTE"],
];
/** A quad's two triangles, by its corners. */
const TRIANGLES: readonly number[] = [0, 1, 2, 2, 1, 3];

const VERTEX_SHADER: string = `
attribute vec4 placeAndTexel;
attribute vec4 inkAndAlpha;
uniform vec2 atlasSize;
varying vec2 texel;
varying vec4 keep;
varying vec3 ink;

void main() {
  gl_Position = vec4(placeAndTexel.xy / vec2(${STAGE_WIDTH / 2}, -${STAGE_HEIGHT / 2}) + vec2(-1, 1), 0, 1);
  texel = placeAndTexel.zw / atlasSize;

  // No ink is pure black, so black stands for none.
  float alpha = inkAndAlpha.a / 255.0;
  ink = inkAndAlpha.rgb / 255.0 * alpha;
  keep = vec4(vec3(inkAndAlpha.rgb == vec3(0) ? alpha : 0.0), alpha);
}`;

const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D atlas;
varying vec2 texel;
varying vec4 keep;
varying vec3 ink;

void main() {
  vec4 pixel = texture2D(atlas, texel);
  gl_FragColor = pixel * keep + vec4(ink * pixel.a, 0);
}`;

/** Draws a run of quads in one call. */
export class QuadProgram {
  private readonly program: Program;

  constructor(private readonly renderer: WebGlRenderer) {
    const { gl } = renderer;
    const indices = new Uint16Array(MOST_QUADS * 6).map(
      (_, at) => 4 * Math.floor(at / 6) + (TRIANGLES[at % 6] as number),
    );

    this.program = new Program(renderer, VERTEX_SHADER, FRAGMENT_SHADER, [VERTEX]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  }

  /** Call whenever the atlas changes its size. */
  fitTo({ width, height }: Atlas): void {
    this.program.begin();
    this.renderer.gl.uniform2f(this.program.uniform("atlasSize"), width, height);
  }

  upload(words: Uint32Array): void {
    this.program.upload(0, words);
  }

  /** Draws the uploaded quads between two places in their words. */
  draw(from: number, to: number): void {
    const { gl } = this.renderer;
    const indexAt = (word: number): number => (word / WORDS_PER_QUAD) * TRIANGLES.length;
    if (from === to) return;

    this.program.begin();
    gl.drawElements(
      gl.TRIANGLES,
      indexAt(to - from),
      gl.UNSIGNED_SHORT,
      indexAt(from) * Uint16Array.BYTES_PER_ELEMENT,
    );
  }
}
