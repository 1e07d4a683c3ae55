import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";

/** How much of the window is worth giving up for pixels of exactly one size. */
const MOST_GIVEN_UP = 0.08;
/** A window is upright from this many times as high as it is wide. */
const UPRIGHT_RATIO = 1.2;
export const TALLEST_STAGE = 1080;

/** How Phaser's Scale Manager fits the stage to the page. */
export const SCALE: Phaser.Types.Core.ScaleConfig = {
  mode: Phaser.Scale.FIT,
  autoCenter: Phaser.Scale.CENTER_BOTH,
  width: STAGE_WIDTH,
  height: STAGE_HEIGHT,
  expandParent: false,
  // The whole page, so that the HTML screens come along.
  fullscreenTarget: document.documentElement,
};

/** The widths that an upright stage has been asked to have, with null for no such stage. The last decides. */
const wishes: { readonly width: number | null }[] = [];

/** Caps the stage at a whole-number scale where that costs little, and tells the CSS the scale, as `--stage-scale`. */
export function keepPixelsWhole(scale: Phaser.Scale.ScaleManager): void {
  new ResizeObserver(() => fitStage(scale)).observe(scale.parent);
}

/** Until the signal, an upright window is filled by a stage of this width. Null keeps the usual stage. */
export function wishUpright(
  scale: Phaser.Scale.ScaleManager,
  width: number | null,
  signal: AbortSignal,
): void {
  const wish = { width };
  wishes.push(wish);
  fitStage(scale);
  signal.addEventListener("abort", () => {
    wishes.splice(wishes.indexOf(wish), 1);
    fitStage(scale);
  });
}

export function isStageUpright(): boolean {
  return document.body.classList.contains("upright");
}

function fitStage(scale: Phaser.Scale.ScaleManager): void {
  const { width, height } = (scale.parent as HTMLElement).getBoundingClientRect();
  if (width === 0 || height === 0) return;

  const narrow = height >= UPRIGHT_RATIO * width && wishes.at(-1)?.width;
  // In fours, so that each end of the stage has its middle on a whole pixel.
  const [across, down] = narrow
    ? [narrow, Math.min(TALLEST_STAGE, 4 * Math.floor((narrow * height) / width / 4))]
    : [STAGE_WIDTH, STAGE_HEIGHT];
  const fitting = Math.min(width / across, height / down);
  const whole = Math.floor(fitting * devicePixelRatio + 1e-3) / devicePixelRatio;
  const chosen = !narrow && whole >= fitting * (1 - MOST_GIVEN_UP) ? whole : fitting;

  scale.displaySize.setMax(across * chosen, down * chosen);
  // Otherwise the size is left alone, since the editor has its own.
  if (narrow || isStageUpright()) scale.setGameSize(across, down);
  scale.setParentSize(width, height);
  document.body.classList.toggle("upright", Boolean(narrow));
  document.body.style.setProperty("--stage-scale", String(chosen));
}
