import { PALETTE } from "../../art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../model/units";
import type { Atlas } from "../atlas";
import type { Quad } from "../surface";
import { type Layout, Program, type WebGlRenderer } from "./program";

const MOST_QUADS = 4096;
const VERTEX: Layout = [
  ["placeAndTexel", 4, "FLOAT"],
  ["inkAndAlpha", 4, "UNSIGNED_BYTE"],
];
const WORDS_PER_VERTEX = 5;
const WORDS_PER_QUAD: number = 4 * WORDS_PER_VERTEX;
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
  ink = inkAndAlpha.bgr / 255.0 * alpha;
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

/** Gathers sprites, and draws them in one call. */
export class QuadBatch {
  private readonly program: Program;
  private readonly floats = new Float32Array(MOST_QUADS * WORDS_PER_QUAD);
  private readonly words = new Uint32Array(this.floats.buffer);
  private used = 0;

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

  add({ region, frame, x: centreX, y: centreY, width, height, rotation, alpha, ink }: Readonly<Quad>): void {
    if (this.used === this.floats.length) this.flush();

    const { floats, words } = this;
    const cos = rotation ? Math.cos(rotation) : 1;
    const sin = rotation ? Math.sin(rotation) : 0;
    // A lone pixel is read at its middle: stretched wide, its edge would pick up the clear pixel beside it.
    const inset = region.width * region.height === 1 ? 0.5 : 0;
    const left = region.x + region.frameX(frame) + inset;
    const top = region.y + region.frameY(frame) + inset;
    const colour = (ink ? PALETTE[ink] : 0) | (Math.round(alpha * 255) << 24);

    let at = this.used;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1;
      const down = corner >> 1;
      const x = (across - 0.5) * width;
      const y = (down - 0.5) * height;

      floats[at++] = centreX + x * cos - y * sin;
      floats[at++] = centreY + x * sin + y * cos;
      floats[at++] = left + across * (region.width - 2 * inset);
      floats[at++] = top + down * (region.height - 2 * inset);
      words[at++] = colour;
    }
    this.used = at;
  }

  flush(): void {
    if (this.used === 0) return;
    const { program } = this;
    const { gl } = this.renderer;

    program.begin();
    program.upload(0, this.floats.subarray(0, this.used));
    gl.drawElements(gl.TRIANGLES, (this.used / WORDS_PER_QUAD) * 6, gl.UNSIGNED_SHORT, 0);
    this.used = 0;
  }
}
