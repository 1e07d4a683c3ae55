import { layer } from "./element";

/** The screens' size, in their own pixels, when the window is taller than it is wide. */
const UPRIGHT_WIDTH = 320;
const UPRIGHT_LEAST_HEIGHT = 480;
/** How much of the window is worth giving up for pixels of exactly one size. */
const MOST_GIVEN_UP = 0.08;

/** Keeps the stage and the screens scaled to the window. */
export function fitToWindow(stageWidth: number, stageHeight: number): void {
  const frame = layer("frame");

  const fit = (): void => {
    const { width, height } = frame.getBoundingClientRect();
    const stageScale = crisp(Math.min(width / stageWidth, height / stageHeight));
    const isUpright = matchMedia("(orientation: portrait)").matches;
    const scale = isUpright ? Math.min(width / UPRIGHT_WIDTH, height / UPRIGHT_LEAST_HEIGHT) : stageScale;

    frame.style.setProperty("--stage-scale", String(stageScale));
    frame.style.setProperty("--ui-scale", String(scale));
    frame.style.setProperty("--ui-width", `${isUpright ? width / scale : stageWidth}px`);
    frame.style.setProperty("--ui-height", `${isUpright ? height / scale : stageHeight}px`);
  };
  new ResizeObserver(fit).observe(frame);
  fit();
}

function crisp(scale: number): number {
  const whole = Math.floor(scale * devicePixelRatio + 1e-6) / devicePixelRatio;
  return whole >= scale * (1 - MOST_GIVEN_UP) ? whole : scale;
}
