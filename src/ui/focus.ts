import { type Command, giveFeedback, offerCommand, onCommand, sideways, upOrDown } from "./commands";

export const STOP = ':is(button, input, [tabindex="0"]):not([tabindex="-1"], :disabled)';

/** How much of a panel's height one press scrolls. */
const SCROLL_STEP = 0.4;

/** What Up and Down walk through, in order. */
export function stopsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(STOP)].filter(
    (stop) => stop.offsetParent && !stop.closest("[inert]"),
  );
}

export function focusFirst(root: Element): void {
  const first = root.querySelector<HTMLElement>("[data-first]") ?? stopsIn(root)[0];
  first?.focus({ preventScroll: true });
  reveal(first);
}

/** Scrolls as little as brings the whole of an element, or of the field that it is in, into view. */
export function reveal(node: Element | null | undefined): void {
  (node?.closest(".field") ?? node)?.scrollIntoView({ block: "nearest" });
}

/** Moves the focus without scrolling, which would pull things from under the mouse. */
export function moveTo(stop: HTMLElement | undefined): void {
  if (!stop || stop === document.activeElement) return;
  stop.focus({ preventScroll: true });
  giveFeedback(stop, "move");
}

function stepTo(stop: HTMLElement | undefined): void {
  moveTo(stop);
  reveal(stop);
}

function moveAmong(stops: readonly HTMLElement[], step: number): void {
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stepTo(stops.at(at < 0 ? 0 : (at + step) % stops.length));
}

/** Up and Down go to the next stop, but first scroll through any text on the way, so that all of it can be read. */
function readOn(root: HTMLElement, focused: HTMLElement, step: number): void {
  const stops = stopsIn(root);
  const next = stops[stops.indexOf(focused) + step];
  const panel = scrollerOf(focused, step);

  if (panel && !(next && isNear(next, panel, step)))
    panel.scrollBy(0, step * SCROLL_STEP * panel.clientHeight);
  else moveAmong(stops, step);
}

/** The innermost panel at or around an element that has more than its padding left to show in that direction. */
function scrollerOf(node: HTMLElement | null, step: number): HTMLElement | null {
  if (!node) return null;
  const { overflowY, fontSize } = getComputedStyle(node);
  const unseen = step < 0 ? node.scrollTop : node.scrollHeight - node.clientHeight - node.scrollTop;
  return overflowY === "auto" && unseen > Number.parseFloat(fontSize) / 2
    ? node
    : scrollerOf(node.parentElement, step);
}

/** Whether moving the focus to a stop would skip nothing that the panel has yet to show. */
function isNear(stop: HTMLElement, panel: HTMLElement, step: number): boolean {
  const view = panel.getBoundingClientRect();
  const box = stop.getBoundingClientRect();
  const beyond = step < 0 ? view.top - box.bottom : box.top - view.bottom;
  return panel.contains(stop) && (beyond <= 0 || beyond + box.height < 2 * SCROLL_STEP * view.height);
}

/** Gives a command to the focused element. If none takes it, it moves the focus or clicks. */
export function runCommand(root: HTMLElement, command: Command): void {
  const focused = root.contains(document.activeElement) ? (document.activeElement as HTMLElement) : root;
  if (offerCommand(focused, command)) return;

  if (command === "select") focused.click();
  else if (upOrDown(command)) readOn(root, focused, upOrDown(command));
  else if (sideways(command) && focused !== root) moveAmong(rowOf(focused), sideways(command));
}

/** The stops of the `.row` that a stop is in, or else those that the layout has put beside it. */
function rowOf(stop: HTMLElement): HTMLElement[] {
  const row = stop.closest(".row");
  if (row) return stopsIn(row);

  const { top } = stop.getBoundingClientRect();
  return stopsIn(stop.closest(".panel") ?? stop).filter((other) => other.getBoundingClientRect().top === top);
}

/** Makes Up and Down keep their column among the `.row`s of a grid, and leave it at its top and bottom. */
export function keepColumns(grid: HTMLElement): void {
  onCommand(grid, (command) => {
    const step = upOrDown(command);
    if (!step) return false;

    const rows = [...grid.querySelectorAll(".row")].map(stopsIn);
    const focused = document.activeElement as HTMLElement;
    const at = rows.findIndex((stops) => stops.includes(focused));
    const next = rows[at + step];

    if (next) stepTo(next[rows[at]?.indexOf(focused) ?? 0] ?? next.at(-1));
    else rows[at]?.at(step < 0 ? 0 : -1)?.focus();
    return next !== undefined;
  });
}

export function isTextField(node: unknown): node is HTMLInputElement {
  return node instanceof HTMLInputElement && node.type === "text";
}
