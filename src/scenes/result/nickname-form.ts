import { div, element } from "#ui/element";
import { isTextField } from "#ui/focus";
import { button } from "#ui/widgets";
import { nicknameField, offerLetterBoard } from "../components/nickname-field";

/** A real form, so that Enter submits, but not the Enter that ends an IME composition. */
export class NicknameForm {
  readonly node: HTMLElement;
  readonly field: HTMLInputElement;

  constructor(
    remembered: string,
    placeholder: string,
    submit: () => void,
    signal: AbortSignal,
    caption = "Nickname",
  ) {
    this.field = nicknameField(remembered, placeholder);

    const onsubmit = (event: Event): void => {
      event.preventDefault();
      submit();
    };
    const label = element("label", {}, caption, this.field);
    this.node = element("form", { class: "nickname", onsubmit }, div("row", label, button("Save", submit)));

    offerLetterBoard(this.field, this.node, submit);
    addEventListener("keydown", (event) => this.drawTyping(event), { signal, capture: true });
  }

  /** A letter typed anywhere on the screen goes into the field, unless another has the focus. */
  private drawTyping({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
    if (isTextField(document.activeElement)) return;
    if (/^\S$/u.test(key) && !repeat && !ctrlKey && !metaKey) this.field.focus();
  }
}
