import type Phaser from "phaser";

export type WebGlRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** A shader pair, and the buffers that feed it. */
export class Program {
  private readonly gl: WebGLRenderingContext;
  private readonly program: WebGLProgram;
  private readonly uniforms = new Map<string, WebGLUniformLocation | null>();
  private readonly attributes = new Map<string, number>();
  private readonly buffers: WebGLBuffer[] = [];
  private buffersUsed = 0;

  constructor(renderer: WebGlRenderer, vertexShader: string, fragmentShader: string) {
    this.gl = renderer.gl;
    this.program = renderer.createProgram(vertexShader, fragmentShader).webGLProgram as WebGLProgram;
  }

  begin(): void {
    this.gl.useProgram(this.program);
    this.buffersUsed = 0;
  }

  uniform(name: string): WebGLUniformLocation | null {
    if (!this.uniforms.has(name)) this.uniforms.set(name, this.gl.getUniformLocation(this.program, name));
    return this.uniforms.get(name) ?? null;
  }

  /** Sends data to a buffer of its own, from which the attributes named next will read. */
  upload(data: ArrayBufferView): void {
    const { gl } = this;
    const buffer = this.buffers[this.buffersUsed] ?? gl.createBuffer();
    this.buffers[this.buffersUsed++] = buffer;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW);
  }

  attribute(name: string, size: number, type: number, stride = 0, offset = 0): void {
    const location = this.attributes.get(name) ?? this.gl.getAttribLocation(this.program, name);
    this.attributes.set(name, location);
    this.gl.enableVertexAttribArray(location);
    this.gl.vertexAttribPointer(location, size, type, false, stride, offset);
  }

  draw(mode: number, count: number): void {
    this.gl.drawArrays(mode, 0, count);
    for (const location of this.attributes.values()) this.gl.disableVertexAttribArray(location);
  }
}
