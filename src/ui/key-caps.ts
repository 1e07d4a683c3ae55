import { div, element, span } from "./element";

/** The font lacks arrows, so they are drawn in CSS. */
const ARROWS: Readonly<Record<string, string>> = { "←": "Left", "→": "Right", "↑": "Up", "↓": "Down" };

export function keyCap(name: string): HTMLElement {
  const arrow = ARROWS[name];
  if (!arrow) return element("kbd", {}, name);
  return element(
    "kbd",
    {},
    element("span", { class: `arrow ${arrow.toLowerCase()}`, role: "img", "aria-label": arrow }),
  );
}

export type Prompt = readonly [caps: readonly string[], meaning: string];

export function prompt([caps, meaning]: Prompt): HTMLElement {
  return div("prompt", span("caps", ...caps.map(keyCap)), span("meaning", meaning));
}

/** A screen's last line. The page shows the keys or the pad's buttons, whichever is in use. */
export function footer(keys: readonly Prompt[], pad: readonly Prompt[]): HTMLElement {
  return div("footer", div("for-keys", ...keys.map(prompt)), div("for-pad", ...pad.map(prompt)));
}
