import { currentDevice } from "#engine/input/device";
import { clipNickname } from "#storage/nickname";
import { giveFeedback, onCommand } from "#ui/commands";
import { div, element } from "#ui/element";
import { focusFirst, isTextField } from "#ui/focus";
import { letterBoard } from "#ui/letter-board";
import { button } from "#ui/widgets";

/** A real form, so that Enter submits, but not the Enter that ends an IME composition. */
export class NicknameForm {
  readonly node: HTMLElement;
  readonly field: HTMLInputElement;

  constructor(
    remembered: string,
    placeholder: string,
    private readonly submit: () => void,
    signal: AbortSignal,
    caption = "Nickname",
  ) {
    this.field = element("input", {
      type: "text",
      name: "nickname",
      value: remembered,
      placeholder,
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      onfocus: (): void => this.field.select(),
      // A name never starts with a space, so a late press of that key leaves the remembered one alone.
      onbeforeinput: (event: InputEvent): void => {
        if (event.data === " " && this.field.selectionStart === 0) event.preventDefault();
      },
      oninput: (event: InputEvent): void => this.takeInput(event),
      oncompositionend: (): void => this.clip(),
    });

    const onsubmit = (event: Event): void => {
      event.preventDefault();
      submit();
    };
    const label = element("label", {}, caption, this.field);
    this.node = element("form", { class: "nickname", onsubmit }, div("row", label, button("Save", submit)));

    onCommand(this.field, (command) => command === "select" && currentDevice() === "pad" && this.openBoard());
    addEventListener("keydown", (event) => this.drawTyping(event), { signal, capture: true });
  }

  private takeInput({ isComposing }: InputEvent): void {
    if (!isComposing) this.clip();
    giveFeedback(this.field, "type");
  }

  private clip(): void {
    const clipped = clipNickname(this.field.value);
    if (clipped !== this.field.value) this.field.value = clipped;
  }

  /** A letter typed anywhere on the screen goes into the field, unless another has the focus. */
  private drawTyping({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
    if (isTextField(document.activeElement)) return;
    if (/^\S$/u.test(key) && !repeat && !ctrlKey && !metaKey) this.field.focus();
  }

  private openBoard(): true {
    this.node.querySelector(".letter-board")?.remove();
    const board = this.node.appendChild(letterBoard(this.field, this.submit));
    onCommand(board, (command) => {
      if (command !== "back") return false;
      board.remove();
      this.field.focus();
      return true;
    });
    focusFirst(board);
    return true;
  }
}
