import { div, element, fill, span } from "#ui/element";
import type { Vector } from "../physics/vector";
import type { ListedChoice } from "./control-scheme";

/** A game's cards again, as buttons under the stage of an upright screen, where the cards are too small to read. */
export class ChoiceList {
  readonly node: HTMLElement = div("choices");
  private shown = "[]";

  /** `tap` is given a point of the stage. */
  constructor(private readonly tap: (at: Vector) => void) {}

  /** Call once a frame. */
  show(choices: readonly ListedChoice[]): void {
    const wanted = JSON.stringify(choices);
    if (wanted === this.shown) return;

    this.shown = wanted;
    fill(this.node, ...choices.map((choice) => this.button(choice)));
    this.node.scrollTop = 0;
  }

  private button({ box, title, lines }: ListedChoice): HTMLElement {
    // Not a click, which the browser leaves out while the other thumb is down. Nor may mouse events follow.
    const onpointerdown = (event: PointerEvent): void => event.preventDefault();
    const onpointerup = (): void => this.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    return element(
      "button",
      { type: "button", tabindex: -1, onpointerdown, onpointerup },
      span("title", title),
      ...lines.map(([tone, text]) => text && span(tone, text)),
    );
  }
}
