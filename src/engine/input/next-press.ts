import { currentDevice } from "./device";
import { swallow } from "./devices";

/**
 * Keeps presses from the page until `signal` aborts, and gives each to `take` by its binding's name. A mouse button
 * counts only on `slot`: a click anywhere else, or a tap, is a change of mind and comes as "Escape".
 */
export function takeNextPress(slot: Element, signal: AbortSignal, take: (binding: string) => void): void {
  const takeKey = (event: KeyboardEvent): void => {
    swallow(event);
    if (!event.repeat) take(event.code);
  };
  // Mouse events count clicks, as pointer events do not. A tap sends them too.
  const takeClick = (event: MouseEvent): void => {
    swallow(event);
    swallowRestOfClick();
    const isOnSlot = slot.contains(event.target as Node) && currentDevice() !== "touch";
    const isSecondHalf = event.button === 0 && event.detail > 1;
    if (!isSecondHalf) take(isOnSlot ? `Mouse${event.button}` : "Escape");
  };

  addEventListener("keydown", takeKey, { capture: true, signal });
  addEventListener("mousedown", takeClick, { capture: true, signal });
}

/** The press must not also click what lies under it, open the browser's menu or go back a page. */
function swallowRestOfClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };

  addEventListener("mouseup", () => setTimeout(() => done.abort()), options);
  for (const type of ["mouseup", "click", "contextmenu"]) addEventListener(type, swallow, options);
}
