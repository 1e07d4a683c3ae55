import type { QuadVertices } from "./quad-vertices";

interface Part {
  readonly key: readonly unknown[];
  readonly words: Uint32Array;
}

/**
 * The quads of the last frame's steady parts, in the order that they were drawn. A part is looked for only in its
 * own place in that order, so there is nothing to search and nothing to evict.
 */
export class SteadyParts {
  private readonly parts: Part[] = [];
  private next = 0;

  constructor(private readonly vertices: QuadVertices) {}

  beginFrame(): void {
    this.next = 0;
  }

  forget(): void {
    this.parts.length = 0;
  }

  draw(key: readonly unknown[], paint: () => void): void {
    const { vertices } = this;
    const place = this.next++;
    const known = this.parts[place];
    if (known && isSame(known.key, key)) {
      vertices.addWords(known.words);
      return;
    }

    const { used: start, batch } = vertices;
    paint();
    // A part that overflowed the batch is half drawn already, and must wait for another frame.
    if (vertices.batch === batch)
      this.parts[place] = {
        key,
        words: copyOver(known?.words, vertices.words.subarray(start, vertices.used)),
      };
  }
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

/** A new buffer costs more than drawing the part does, so the old one serves if it is large enough. */
function copyOver(old: Uint32Array | undefined, words: Uint32Array): Uint32Array {
  if (!old || old.buffer.byteLength < words.byteLength) return words.slice();

  const copy = new Uint32Array(old.buffer, 0, words.length);
  copy.set(words);
  return copy;
}
