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

export const MOVE: Prompt = [["↑", "↓"], "Move"];
export const SELECT: Prompt = [["Enter"], "Select"];

const PAD_BUTTON_OF: Readonly<Record<string, string>> = { Enter: "A", Esc: "B", Space: "B", F2: "Y" };

/** A screen's last line. The page shows these keys, or the pad's buttons for them, whichever is in use. */
export function footer(...prompts: readonly Prompt[]): HTMLElement {
  const onPad = ([caps, meaning]: Prompt): HTMLElement =>
    prompt([[...new Set(caps.map((cap) => PAD_BUTTON_OF[cap] ?? cap))], meaning]);
  return div("footer", div("for-keys", ...prompts.map(prompt)), div("for-pad", ...prompts.map(onPad)));
}
