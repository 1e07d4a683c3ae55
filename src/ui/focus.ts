import { type Command, giveFeedback, offerCommand, onCommand, sideways, upOrDown } from "./commands";

export const STOP = ':is(button, input, [tabindex="0"]):not([tabindex="-1"], :disabled)';

/** What Up and Down walk through, in order. */
export function stopsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(STOP)].filter(
    (stop) => stop.offsetParent && !stop.closest("[inert]"),
  );
}

export function focusFirst(root: Element): void {
  (root.querySelector<HTMLElement>("[data-first]") ?? stopsIn(root)[0])?.focus();
}

export function moveTo(stop: HTMLElement | undefined): void {
  if (!stop || stop === document.activeElement) return;
  stop.focus();
  giveFeedback(stop, "move");
}

function moveAmong(stops: readonly HTMLElement[], step: number): void {
  const at = stops.indexOf(document.activeElement as HTMLElement);
  moveTo(stops.at(at < 0 ? 0 : (at + step) % stops.length));
}

/** Gives a command to the focused element. If none takes it, it moves the focus or clicks. */
export function runCommand(root: HTMLElement, command: Command): void {
  const focused = root.contains(document.activeElement) ? (document.activeElement as HTMLElement) : root;
  if (offerCommand(focused, command)) return;

  const row = focused.closest(".row");
  if (command === "select") focused.click();
  else if (upOrDown(command)) moveAmong(stopsIn(root), upOrDown(command));
  else if (sideways(command) && row) moveAmong(stopsIn(row), sideways(command));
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

    if (next) moveTo(next[rows[at]?.indexOf(focused) ?? 0] ?? next.at(-1));
    else rows[at]?.at(step < 0 ? 0 : -1)?.focus();
    return next !== undefined;
  });
}

export function isTextField(node: unknown): node is HTMLInputElement {
  return node instanceof HTMLInputElement && node.type === "text";
}
