/** The room that the full layouts need, in pixels of the art. */
const FULL_WIDTH = 600;
const FULL_HEIGHT = 300;
/** A window of this many CSS pixels can afford 16 px text. A smaller one gets about 12 px. */
const ROOMY_WIDTH = 800;
const ROOMY_HEIGHT = 450;
const USUAL_REM = 16;

interface Viewport {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly devicePixelRatio: number;
  /** The browser's default font size. */
  readonly rem: number;
}

/**
 * How many of the screen's pixels make one pixel of the art. The font is only crisp at a whole number.
 * It grows with the window, the zoom and the default font size, and never shrinks to make things fit.
 */
export function pixelSize({ width, height, devicePixelRatio, rem }: Viewport): number {
  const filling = Math.floor(Math.min(width / FULL_WIDTH, height / FULL_HEIGHT) * devicePixelRatio);
  const readable = (width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT ? 2 : 1.5) * devicePixelRatio;
  return Math.max(1, Math.round((Math.max(filling, readable) * rem) / USUAL_REM));
}
