import { CLEAR, OUTLINE } from "./palette";

/** An ordered-dither threshold for each pixel of a 4×4 block. */
const BAYER: readonly number[] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The letter of `ramp` for a light from 0 to 1. `spread` is how much of each step is dithered into the next. */
export function dither(ramp: string, light: number, x: number, y: number, spread = 1): string {
  const threshold = ((BAYER[(y & 3) * 4 + (x & 3)] as number) + 0.5) / 16;
  const step = Math.floor(light * (ramp.length - 1) + 0.5 + (threshold - 0.5) * spread);
  return ramp.charAt(Math.max(0, Math.min(ramp.length - 1, step)));
}

/** The light on a ball lit from the top left, from 0 to 1, at a point of the unit disc. */
export function ballLight(x: number, y: number): number {
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return Math.max(0, -0.55 * x - 0.55 * y + 0.63 * z);
}

/** Gives a pixel's letter, or nothing to leave the pixel as it is. */
type Shader = (x: number, y: number) => string | undefined;

/** One frame, as a palette letter for each pixel. */
export class Bitmap {
  /** The letters' character codes, row by row; zero is clear. */
  readonly codes: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.codes = new Uint8Array(width * height);
  }

  get(x: number, y: number): string {
    const code = this.has(x, y) ? this.codes[Math.floor(y) * this.width + Math.floor(x)] : 0;
    return code ? String.fromCharCode(code) : CLEAR;
  }

  /** `CLEAR` erases. A pixel outside the bitmap is ignored. */
  set(x: number, y: number, letter: string | undefined): void {
    if (letter === undefined || !this.has(x, y)) return;
    this.codes[Math.floor(y) * this.width + Math.floor(x)] = letter === CLEAR ? 0 : letter.charCodeAt(0);
  }

  fill(paint: string | Shader): void {
    this.rect(0, 0, this.width, this.height, paint);
  }

  rect(left: number, top: number, width: number, height: number, paint: string | Shader): void {
    for (let y = Math.floor(top); y < top + height; y++) {
      for (let x = Math.floor(left); x < left + width; x++) {
        this.set(x, y, typeof paint === "string" ? paint : paint(x, y));
      }
    }
  }

  /** A shader here also gets the pixel's place (u, v) in the unit disc. */
  ellipse(
    centreX: number,
    centreY: number,
    radiusX: number,
    radiusY: number,
    paint: string | ((x: number, y: number, u: number, v: number) => string | undefined),
  ): void {
    this.rect(centreX - radiusX, centreY - radiusY, radiusX * 2, radiusY * 2, (x, y) => {
      const u = (x + 0.5 - centreX) / radiusX;
      const v = (y + 0.5 - centreY) / radiusY;
      if (u * u + v * v > 1) return undefined;
      return typeof paint === "string" ? paint : paint(x, y, u, v);
    });
  }

  /** An ellipse shaded as a solid, lit from the top left. */
  ball(centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: string): void {
    this.ellipse(centreX, centreY, radiusX, radiusY, (x, y, u, v) =>
      dither(ramp, ballLight(u, v), x, y, 0.5),
    );
  }

  line(fromX: number, fromY: number, toX: number, toY: number, letter: string): void {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++) {
      const fraction = step / steps;
      this.set(
        Math.round(fromX + (toX - fromX) * fraction),
        Math.round(fromY + (toY - fromY) * fraction),
        letter,
      );
    }
  }

  /** Paints every clear pixel that lies beside a painted one. */
  outline(letter: string = OUTLINE): void {
    const { width, codes } = this;
    const before = codes.slice();

    this.fill((x, y) => {
      const at = y * width + x;
      const isBeside =
        before[at - width] ||
        before[at + width] ||
        (x > 0 && before[at - 1]) ||
        (x < width - 1 && before[at + 1]);
      return !before[at] && isBeside ? letter : undefined;
    });
  }

  private has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
