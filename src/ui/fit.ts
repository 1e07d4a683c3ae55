import { layer } from "./element";
import { reveal } from "./focus";
import { pixelSize } from "./pixel-size";

/** Keeps the CSS's `--px` and `--small-px` right for the window. */
export function fitToWindow(): void {
  const root = document.documentElement;
  const frame = layer("frame");

  const fit = (): void => {
    const { width, height } = frame.getBoundingClientRect();
    const rem = Number.parseFloat(getComputedStyle(root).fontSize);
    const size = pixelSize({ width, height, devicePixelRatio, rem });
    // In rem, so that a change of the browser's font size takes effect at once.
    const length = (devicePixels: number): string => `${devicePixels / devicePixelRatio / rem}rem`;

    root.style.setProperty("--px", length(size));
    root.style.setProperty("--small-px", length(Math.max(1, Math.round(size * 0.67))));
    reveal(frame.querySelector(":focus"));
  };
  new ResizeObserver(fit).observe(frame);
  fit();
  renewContainer(frame);
}

/** Otherwise Chromium reckons the `em` of container queries by the font before the fit, until a resize. */
function renewContainer(frame: HTMLElement): void {
  frame.style.containerType = "normal";
  frame.getBoundingClientRect();
  frame.style.containerType = "";
}
