import { currentDevice } from "../../input/device";
import { clipNickname, NO_NAME } from "../../storage/nickname";
import { giveFeedback, onCommand } from "../../ui/commands";
import { div, element } from "../../ui/element";
import { focusFirst } from "../../ui/focus";
import { letterBoard } from "../../ui/letter-board";
import { button } from "../../ui/widgets";

/** A real form, so that Enter submits, but not the Enter that ends an IME composition. */
export function nicknameForm(remembered: string, submit: (typed: string) => void): HTMLElement {
  const field = element("input", {
    type: "text",
    name: "nickname",
    value: remembered,
    placeholder: NO_NAME,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    onfocus: (): void => field.select(),
  });
  const send = (): void => submit(field.value);
  const form = element(
    "form",
    { class: "nickname" },
    div("row", element("label", {}, "Nickname", field), button("Save", send)),
  );

  const clip = (): void => {
    const clipped = clipNickname(field.value);
    if (clipped !== field.value) field.value = clipped;
  };
  field.addEventListener("compositionend", clip);
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) clip();
    form.classList.add("typed-in");
    giveFeedback(field, "type");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });

  onCommand(field, (command) => {
    if (command !== "select" || currentDevice() !== "pad") return false;
    openBoard(form, field, send);
    return true;
  });
  return form;
}

function openBoard(form: HTMLElement, field: HTMLInputElement, done: () => void): void {
  const board =
    form.querySelector<HTMLElement>(".letter-board") ?? form.appendChild(letterBoard(field, done));
  onCommand(board, (command) => {
    if (command !== "back") return false;
    board.remove();
    field.focus();
    return true;
  });
  focusFirst(board);
}
