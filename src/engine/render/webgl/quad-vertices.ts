import { PIXEL_OF_CODE } from "../atlas";
import type { Quad } from "../surface";

export const MOST_QUADS = 4096;
/** Each of four corners has a place, a texel, and a word for its ink and alpha. */
export const WORDS_PER_QUAD: number = 4 * 5;
const WITHOUT_ALPHA = 0xffffff;

/** The corners of the quads that wait to be drawn, laid out as the shader reads them. */
export class QuadVertices {
  readonly words: Uint32Array = new Uint32Array(MOST_QUADS * WORDS_PER_QUAD);
  private readonly floats = new Float32Array(this.words.buffer);
  used = 0;
  /** Rises each time that the words are drawn and begun afresh. */
  batch = 0;

  constructor(private readonly draw: (words: Uint32Array) => void) {}

  add({ region, frame, x: centreX, y: centreY, width, height, rotation, alpha, ink }: Readonly<Quad>): void {
    if (this.used === this.words.length) this.flush();

    const { floats, words } = this;
    const cos = rotation ? Math.cos(rotation) : 1;
    const sin = rotation ? Math.sin(rotation) : 0;
    // A lone pixel is read at its middle: stretched wide, its edge would pick up the clear pixel beside it.
    const inset = region.width * region.height === 1 ? 0.5 : 0;
    const left = region.x + region.frameX(frame) + inset;
    const top = region.y + region.frameY(frame) + inset;
    const pixel = ink === undefined ? 0 : (PIXEL_OF_CODE[ink.charCodeAt(0)] as number);
    const colour = (pixel & WITHOUT_ALPHA) | (Math.round(alpha * 255) << 24);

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

  /** Adds quads that were laid out earlier. */
  addWords(words: Uint32Array): void {
    if (this.used + words.length > this.words.length) this.flush();
    this.words.set(words, this.used);
    this.used += words.length;
  }

  flush(): void {
    this.draw(this.words.subarray(0, this.used));
    this.used = 0;
    this.batch++;
  }
}
