import Phaser from "phaser";
import type { BulletColumns } from "../model/bullet-pool";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import type { Vector } from "../physics/vector";

type WebGlRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

const MOST_KINDS = 64;
const COLUMNS = ["x", "y", "vx", "vy", "kind"] as const;

const VERTEX_SHADER: string = `
attribute float x, y, vx, vy, kind;
uniform vec4 frames[${MOST_KINDS}]; // each kind's centre in the atlas, and its size
uniform vec3 cameraAndLag;
varying vec4 frame;
varying vec4 centreAndHeading;

const vec2 STAGE = vec2(${STAGE_WIDTH}, ${STAGE_HEIGHT});

void main() {
  frame = frames[int(kind)];
  vec2 velocity = vec2(vx, vy);
  vec2 heading = velocity == vec2(0) ? vec2(1, 0) : normalize(velocity);

  // A bullet is rounded, so however it turns it fits a square of its longer side.
  vec2 extent = min(abs(heading.x) * frame.zw + abs(heading.y) * frame.wz, max(frame.z, frame.w));
  vec2 centre = floor(vec2(x, y) - velocity * cameraAndLag.z - cameraAndLag.xy - extent / 2.0 + 0.5) + extent / 2.0;
  centreAndHeading = vec4(centre, heading);
  gl_PointSize = ceil(max(extent.x, extent.y));

  // Some drivers drop a point whose centre is off screen, so it waits at the edge until it is wholly out.
  vec2 held = clamp(centre, vec2(0.5), STAGE - 0.5);
  bool isOut = any(greaterThan(abs(centre - held), extent / 2.0 + 0.5));
  gl_Position = isOut ? vec4(2, 2, 2, 1) : vec4(held / STAGE * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;

const FRAGMENT_SHADER: string = `
precision highp float;
uniform sampler2D atlas;
uniform vec3 atlasScaleAndAlpha;
varying vec4 frame;
varying vec4 centreAndHeading;

void main() {
  vec2 offset = vec2(gl_FragCoord.x, ${STAGE_HEIGHT}.0 - gl_FragCoord.y) - centreAndHeading.xy;
  vec2 heading = centreAndHeading.zw;
  vec2 turned = vec2(dot(offset, heading), offset.y * heading.x - offset.x * heading.y);

  // Held within half a pixel of the frame, a stray sample lands in the clear gap around it.
  vec2 texel = frame.xy + clamp(turned, -frame.zw / 2.0 - 0.5, frame.zw / 2.0 + 0.5);
  gl_FragColor = texture2D(atlas, texel * atlasScaleAndAlpha.xy) * atlasScaleAndAlpha.z;
}`;

const shaders: WeakMap<WebGlRenderer, BulletShader> = new WeakMap();

/** Draws a pool as one point per bullet, straight from the model's columns: no code here runs per bullet. */
export class BulletShader {
  private readonly program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  private readonly vertexArray: WebGLVertexArrayObjectOES | null;
  /** It holds the columns one after another, each as long as the capacity. */
  private readonly buffer: WebGLBuffer;
  /** In bullets. Writing over a buffer costs less than making it anew. */
  private capacity = 0;
  private readonly boxes = new Float32Array(4 * MOST_KINDS);
  private readonly uniforms: readonly (WebGLUniformLocation | null)[];

  /** Compiled at first need, and again after a lost context. */
  static of(renderer: WebGlRenderer): BulletShader {
    return shaders.get(renderer) ?? new BulletShader(renderer);
  }

  private constructor(private readonly renderer: WebGlRenderer) {
    const { gl, vaoExtension } = renderer;
    renderer.flush();
    this.program = renderer.createProgram(VERTEX_SHADER, FRAGMENT_SHADER);
    const program = this.program.webGLProgram as WebGLProgram;
    this.uniforms = ["frames", "cameraAndLag", "atlasScaleAndAlpha"].map((name) =>
      gl.getUniformLocation(program, name),
    );

    this.vertexArray = vaoExtension.createVertexArrayOES();
    this.buffer = gl.createBuffer();

    shaders.set(renderer, this);
    renderer.once(Phaser.Renderer.Events.LOSE_WEBGL, () => {
      shaders.delete(renderer);
      renderer.deleteProgram(this.program);
    });
  }

  /** `frames` has the picture of each kind of bullet, all from one texture. */
  draw(
    pool: BulletColumns,
    frames: readonly Phaser.Textures.Frame[],
    camera: Vector,
    lag: number,
    alpha: number,
  ): void {
    const { gl, vaoExtension } = this.renderer;
    const { source, glTexture } = frames[0] as Phaser.Textures.Frame;
    const [boxes = null, cameraAndLag = null, atlasScaleAndAlpha = null] = this.uniforms;

    for (let kind = 0; kind < frames.length; kind++) {
      const { cutX, cutY, width, height } = frames[kind] as Phaser.Textures.Frame;
      this.boxes[4 * kind] = cutX + width / 2;
      this.boxes[4 * kind + 1] = cutY + height / 2;
      this.boxes[4 * kind + 2] = width;
      this.boxes[4 * kind + 3] = height;
    }

    // Phaser draws its batch before it changes the program, and binds its own state again for the next one.
    this.renderer.setProgram(this.program);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, glTexture.webGLTexture);
    gl.uniform4fv(boxes, this.boxes);
    gl.uniform3f(cameraAndLag, camera.x, camera.y, lag);
    gl.uniform3f(atlasScaleAndAlpha, 1 / source.width, 1 / source.height, alpha);

    vaoExtension.bindVertexArrayOES(this.vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    if (pool.x.length > this.capacity) this.grow(pool.x.length);
    for (const [index, name] of COLUMNS.entries())
      gl.bufferSubData(gl.ARRAY_BUFFER, this.offsetOf(index), pool[name].subarray(0, pool.count));
    gl.drawArrays(gl.POINTS, 0, pool.count);
    vaoExtension.bindVertexArrayOES(null);
  }

  private grow(capacity: number): void {
    const { gl } = this.renderer;
    this.capacity = capacity;
    gl.bufferData(gl.ARRAY_BUFFER, this.offsetOf(COLUMNS.length), gl.DYNAMIC_DRAW);

    for (const [index, name] of COLUMNS.entries()) {
      const location = gl.getAttribLocation(this.program.webGLProgram as WebGLProgram, name);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(
        location,
        1,
        name === "kind" ? gl.UNSIGNED_BYTE : gl.FLOAT,
        false,
        0,
        this.offsetOf(index),
      );
    }
  }

  private offsetOf(column: number): number {
    return column * this.capacity * Float32Array.BYTES_PER_ELEMENT;
  }
}
