import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";

/** How much of the window is worth giving up for pixels of exactly one size. */
const MOST_GIVEN_UP = 0.08;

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

/** Caps the stage at a whole-number scale where that costs little, and tells the CSS the scale, as `--stage-scale`. */
export function keepPixelsWhole(scale: Phaser.Scale.ScaleManager): void {
  const parent: HTMLElement = scale.parent;

  new ResizeObserver(() => {
    const { width, height } = parent.getBoundingClientRect();
    const fitting = Math.min(width / STAGE_WIDTH, height / STAGE_HEIGHT);
    const whole = Math.floor(fitting * devicePixelRatio + 1e-3) / devicePixelRatio;
    const chosen = whole >= fitting * (1 - MOST_GIVEN_UP) ? whole : fitting;
    if (chosen === 0) return;

    scale.displaySize.setMax(STAGE_WIDTH * chosen, STAGE_HEIGHT * chosen);
    scale.setParentSize(width, height);
    document.body.style.setProperty("--stage-scale", String(chosen));
  }).observe(parent);
}
