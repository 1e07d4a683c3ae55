import { onBack } from "#ui/commands";
import { div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { button } from "#ui/widgets";

export interface Question {
  readonly question: string;
  readonly no: string;
  readonly yes: string;
}

/** A button that turns into a question, with the safe answer in focus. */
export function askFirst(label: string, { question, no, yes }: Question, act: () => void): HTMLElement {
  const place = div("list");
  const start = button(label, () => {
    fill(place, dialog);
    focusFirst(dialog);
  });
  const close = (): void => {
    fill(place, start);
    start.focus();
  };
  const confirm = (): void => {
    close();
    act();
  };

  const dialog = element(
    "div",
    { class: "question", role: "alertdialog", "aria-label": question },
    element("p", { class: "trouble" }, question),
    div("row", button(no, close), button(yes, confirm, { class: "danger" })),
  );
  // The second half of a double click on the button must not answer the question that took its place.
  dialog.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  onBack(dialog, close);

  fill(place, start);
  return place;
}
