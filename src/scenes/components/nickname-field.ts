import { currentDevice } from "#engine/input/device";
import { clipNickname } from "#storage/nickname";
import { giveFeedback, onCommand } from "#ui/commands";
import { element } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { letterBoard } from "#ui/letter-board";

/** A text field that takes no more than a nickname holds, in any script. */
export function nicknameField(value: string, placeholder: string): HTMLInputElement {
  const clip = (): void => {
    const clipped = clipNickname(field.value);
    if (clipped !== field.value) field.value = clipped;
  };
  const field: HTMLInputElement = element("input", {
    type: "text",
    name: "nickname",
    value,
    placeholder,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    onfocus: (): void => field.select(),
    // A name never starts with a space, so a late press of that key leaves the remembered one alone.
    onbeforeinput: (event: InputEvent): void => {
      if (event.data === " " && field.selectionStart === 0) event.preventDefault();
    },
    oninput: ({ isComposing }: InputEvent): void => {
      if (!isComposing) clip();
      giveFeedback(field, "type");
    },
    oncompositionend: clip,
  });
  return field;
}

/** A pad's A on the field opens a board of letters, at the end of `form`. */
export function offerLetterBoard(field: HTMLInputElement, form: HTMLElement, done: () => void): void {
  const open = (): true => {
    form.querySelector(".letter-board")?.remove();
    const board = form.appendChild(letterBoard(field, done));
    onCommand(board, (command) => {
      if (command !== "back") return false;
      board.remove();
      field.focus();
      return true;
    });
    focusFirst(board);
    return true;
  };
  onCommand(field, (command) => command === "select" && currentDevice() === "pad" && open());
}
