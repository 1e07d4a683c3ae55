import type { Speech } from "#games/presentation";
import { div, element } from "#ui/element";

/** A character's face, and their word on the game that has just ended. */
export function speechOf({ name, words }: Speech, face: HTMLElement): HTMLElement {
  return div("speech", face, element("p", {}, element("strong", {}, name), words));
}
