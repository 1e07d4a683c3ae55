import { type Ink, PALETTE } from "../../art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../model/units";
import type { Atlas, Region } from "../atlas";
import { Program, type WebGlRenderer } from "./program";

const MOST_QUADS = 4096;
/** x, y, u, v, then the ink and the alpha as four bytes. */
const WORDS_PER_VERTEX = 5;
/** Two triangles, as corners of the unit square. */
const CORNERS: readonly number[] = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];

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
  private readonly floats = new Float32Array(MOST_QUADS * 6 * WORDS_PER_VERTEX);
  private readonly words = new Uint32Array(this.floats.buffer);
  private used = 0;

  constructor(
    private readonly renderer: WebGlRenderer,
    private readonly atlas: Atlas,
  ) {
    this.program = new Program(renderer, VERTEX_SHADER, FRAGMENT_SHADER);
  }

  add(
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
    for (let corner = 0; corner < CORNERS.length; corner += 2) {
      const across = CORNERS[corner] as number;
      const down = CORNERS[corner + 1] as number;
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
    const { program, atlas } = this;
    const { gl } = this.renderer;

    program.begin();
    gl.uniform2f(program.uniform("atlasSize"), atlas.width, atlas.height);
    program.upload(this.floats.subarray(0, this.used));
    program.attribute("placeAndTexel", 4, gl.FLOAT, WORDS_PER_VERTEX * 4, 0);
    program.attribute("inkAndAlpha", 4, gl.UNSIGNED_BYTE, WORDS_PER_VERTEX * 4, 16);
    program.draw(gl.TRIANGLES, this.used / WORDS_PER_VERTEX);
    this.used = 0;
  }
}
