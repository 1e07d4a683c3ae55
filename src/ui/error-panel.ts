import { div, element, layer } from "./element";

const MOST_SHOWN = 5;
const LONGEST_SOURCE = 140;

export interface ShownError {
  /** `file:line: cause`. */
  readonly message: string;
  readonly source: string;
}

function errorList(errors: readonly ShownError[]): HTMLElement {
  const more = errors.length - MOST_SHOWN;
  const shown = errors
    .slice(0, MOST_SHOWN)
    .map(({ message, source }) =>
      div(
        "fault",
        element("p", {}, message),
        source.trim() && element("pre", {}, source.slice(0, LONGEST_SOURCE)),
      ),
    );
  return div("fault-list", ...shown, more > 0 && element("p", {}, `…and ${more} more.`));
}

let panel: HTMLElement | undefined;

/** Shows what is wrong with the files being edited, over the running game. An empty list clears it. */
export function showErrors(errors: readonly ShownError[]): void {
  panel?.remove();
  if (errors.length === 0) return;
  panel = layer("overlays").appendChild(
    element(
      "div",
      { class: "faults panel", role: "alert" },
      element("h2", {}, "This cannot be read"),
      errorList(errors),
    ),
  );
}
