import { onCommand } from "#ui/commands";
import { type Child, div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { button } from "#ui/widgets";

/** Panels over the editor, one at a time. What lies under one takes no input. */
export class Dialogs {
  readonly node: HTMLElement = element("div", { class: "editor-dialog", hidden: true });
  private opener: HTMLElement | null = null;

  constructor(private readonly under: HTMLElement) {
    this.node.addEventListener("pointerdown", ({ target }) => target === this.node && this.close());
    onCommand(this.node, (command) => command === "back" && this.close());
  }

  get isOpen(): boolean {
    return !this.node.hidden;
  }

  /** Returns what closes it. */
  open(title: string, content: readonly Child[], closeLabel = "Close"): () => void {
    const panel = element(
      "div",
      { class: "panel", role: "dialog", "aria-label": title },
      div(
        "head",
        element("h2", {}, title),
        button(closeLabel, () => this.close()),
      ),
      div("scrolls list", ...content),
    );
    return this.show(panel);
  }

  /** For a panel that has its own heading and way back. */
  show(panel: HTMLElement): () => void {
    if (!this.isOpen) this.opener = document.activeElement as HTMLElement;
    fill(this.node, panel);
    this.node.hidden = false;
    this.under.inert = true;
    focusFirst(panel);
    return (): void => void (panel.isConnected && this.close());
  }

  /** Returns whether one was open. */
  close(): boolean {
    if (!this.isOpen) return false;
    fill(this.node);
    this.node.hidden = true;
    this.under.inert = false;
    this.opener?.focus({ preventScroll: true });
    return true;
  }
}
