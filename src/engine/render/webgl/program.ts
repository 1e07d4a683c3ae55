import type Phaser from "phaser";

export type WebGlRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** One buffer: its attributes in the order that they are interleaved. */
export type Layout = readonly (readonly [name: string, size: number, type: "FLOAT" | "UNSIGNED_BYTE"])[];

const BYTES = { FLOAT: 4, UNSIGNED_BYTE: 1 } as const;
/** A buffer that is outgrown becomes this many times what is needed. */
const HEADROOM = 1.5;

/** What is bound now. Binding it again would change nothing, and cost as much as drawing. */
const bound: { program?: Program; buffer?: WebGLBuffer } = {};

/** A buffer, and the bytes that it has room for. */
interface Store {
  readonly buffer: WebGLBuffer;
  size: number;
}

/** A shader pair, and the buffers that feed it. They are wired once, so a draw costs few calls. */
export class Program {
  private readonly gl: WebGLRenderingContext;
  private readonly vertexArrays: OES_vertex_array_object;
  private readonly wiring: WebGLVertexArrayObjectOES | null;
  private readonly program: WebGLProgram;
  private readonly stores: readonly Store[];

  constructor(
    renderer: WebGlRenderer,
    vertexShader: string,
    fragmentShader: string,
    layouts: readonly Layout[],
  ) {
    this.gl = renderer.gl;
    this.program = renderer.createProgram(vertexShader, fragmentShader).webGLProgram as WebGLProgram;
    this.vertexArrays = renderer.vaoExtension;
    this.wiring = this.vertexArrays.createVertexArrayOES();

    this.begin();
    this.stores = layouts.map((layout) => ({ buffer: this.wire(layout), size: 0 }));
  }

  begin(): void {
    if (bound.program === this) return;
    bound.program = this;
    this.gl.useProgram(this.program);
    this.vertexArrays.bindVertexArrayOES(this.wiring);
  }

  uniform(name: string): WebGLUniformLocation | null {
    return this.gl.getUniformLocation(this.program, name);
  }

  /** `buffer` counts in the order of the layouts. Writing over a buffer costs less than making it anew. */
  upload(buffer: number, data: ArrayBufferView): void {
    const { gl } = this;
    const store = this.stores[buffer] as Store;
    this.bind(store.buffer);

    if (data.byteLength > store.size) {
      store.size = Math.ceil(data.byteLength * HEADROOM);
      gl.bufferData(gl.ARRAY_BUFFER, store.size, gl.DYNAMIC_DRAW);
    }
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, data);
  }

  private bind(buffer: WebGLBuffer): void {
    if (bound.buffer !== buffer) this.gl.bindBuffer(this.gl.ARRAY_BUFFER, buffer);
    bound.buffer = buffer;
  }

  private wire(layout: Layout): WebGLBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    const stride = layout.reduce((bytes, [, size, type]) => bytes + size * BYTES[type], 0);
    this.bind(buffer);

    let offset = 0;
    for (const [name, size, type] of layout) {
      const location = gl.getAttribLocation(this.program, name);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl[type], false, stride, offset);
      offset += size * BYTES[type];
    }
    return buffer;
  }
}
