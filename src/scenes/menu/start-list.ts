import type { Start } from "#games/presentation";
import { div, element } from "#ui/element";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button } from "#ui/widgets";

/** The ways to start a game that has several, with a word on the one in focus. */
export function startList(
  title: string,
  starts: readonly Start[],
  begin: (start: Start) => void,
  back: () => void,
): HTMLElement {
  const hint = element("p", { class: "hint", "aria-live": "polite" });
  const choice = (label: string, words: string, act: () => void): HTMLElement =>
    button(label, act, { onfocus: (): void => hint.replaceChildren(words) });

  return element(
    "div",
    { class: "panel starts", role: "group", "aria-label": title },
    element("h2", {}, title),
    div(
      "list scrolls",
      ...starts.map((start) => choice(start.label, start.hint, () => begin(start))),
      choice("Back", "", back),
    ),
    hint,
    footer(MOVE, SELECT, [["Esc"], "Back"]),
  );
}
