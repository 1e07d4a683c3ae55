import type { BulletColumns } from "../../model/bullet-pool";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../model/units";
import type { Atlas, Region } from "../atlas";
import type { BulletStyle } from "../surface";
import { type Layout, Program, type WebGlRenderer } from "./program";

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

/** Draws a pool as one point per bullet, straight from the model's columns: no code here runs per bullet. */
export class BulletPoints {
  private readonly program: Program;
  private readonly cameraAndLag: WebGLUniformLocation | null;
  /** What the shader was last told. */
  private told: Partial<Pick<BulletStyle, "regions" | "alpha">> = {};

  constructor(
    private readonly renderer: WebGlRenderer,
    private readonly atlas: Atlas,
  ) {
    const layouts = COLUMNS.map((name): Layout => [[name, 1, name === "kind" ? "UNSIGNED_BYTE" : "FLOAT"]]);
    this.program = new Program(renderer, VERTEX_SHADER, FRAGMENT_SHADER, layouts);
    this.cameraAndLag = this.program.uniform("cameraAndLag");
  }

  draw(columns: BulletColumns, { regions, camera, lag, alpha }: BulletStyle): void {
    const { program } = this;
    const { gl } = this.renderer;

    program.begin();
    if (regions !== this.told.regions || alpha !== this.told.alpha) this.tell(regions, alpha);
    gl.uniform3f(this.cameraAndLag, camera.x, camera.y, lag);
    for (const [buffer, name] of COLUMNS.entries())
      program.upload(buffer, columns[name].subarray(0, columns.count));
    gl.drawArrays(gl.POINTS, 0, columns.count);
  }

  private tell(regions: readonly Region[], alpha: number): void {
    const { program, atlas } = this;
    const { gl } = this.renderer;
    const frames = regions.flatMap(({ x, y, width, height }) => [
      x + width / 2,
      y + height / 2,
      width,
      height,
    ]);

    gl.uniform4fv(program.uniform("frames"), frames);
    gl.uniform3f(program.uniform("atlasScaleAndAlpha"), 1 / atlas.width, 1 / atlas.height, alpha);
    this.told = { regions, alpha };
  }
}
