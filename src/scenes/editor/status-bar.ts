import { describeError } from "#engine/formats/errors";
import { fileName } from "#engine/formats/level-format";
import { div, element, fill, span } from "#ui/element";
import { counted } from "#ui/format";
import { button } from "#ui/widgets";
import type { Draft } from "./draft";

/** Under the picture: how the level stands, and a line of help. */
export class StatusBar {
  private readonly help = element("p", { class: "help" });
  private readonly standing: HTMLButtonElement;
  readonly node: HTMLElement;
  private said = "";

  constructor(showCause: () => void) {
    this.standing = button("", showCause, { class: "standing" });
    this.node = div("editor-status", element("div", { role: "status" }, this.standing), this.help);
  }

  say(text: string): void {
    this.said = text;
    this.explain(undefined);
  }

  /** Shows a control's help, or with none what was last said. */
  explain(text: string | undefined): void {
    const shown = text ?? this.said;
    if (this.help.textContent !== shown) this.help.textContent = shown;
  }

  /** `progress` is the solver's, from 0 to 1. */
  show({ errors: [error], warnings, verdict }: Draft, progress = 0): void {
    const testing = `The autopilot is testing${progress > 0 ? `: ${Math.floor(progress * 100)}%` : "..."}`;
    const text = error ? describeError({ ...error, path: fileName(error.path) }) : (verdict?.text ?? testing);
    const count = warnings.length;

    this.standing.dataset.state = error
      ? "error"
      : !verdict
        ? "testing"
        : verdict.isSolved
          ? "solved"
          : "failed";
    const warned = count > 0 && span("warnings", `${counted(count, "warning")}. `);
    fill(this.standing, span("words", warned, text));
  }
}
