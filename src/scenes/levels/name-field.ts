import { LONGEST_NAME } from "#engine/formats/level-pack";
import { currentDevice } from "#engine/input/device";
import { giveFeedback, onCommand } from "#ui/commands";
import { element } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { letterBoard } from "#ui/letter-board";

/** A labelled line of text. `change` hears every keystroke, and `done` the Enter. A pad gets a board of letters. */
export function nameField(
  label: string,
  value: string,
  change: (value: string) => void,
  done: () => void,
): HTMLFormElement {
  const field = element("input", {
    type: "text",
    value,
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    oninput: (): void => {
      giveFeedback(field, "type");
      change(field.value);
    },
  });
  const finish = (event?: Event): void => {
    event?.preventDefault();
    form.querySelector(".letter-board")?.remove();
    field.focus();
    change(field.value);
    done();
  };
  const form = element("form", { class: "name-field", onsubmit: finish }, element("label", {}, label, field));

  onCommand(field, (command) => {
    if (command !== "select" || currentDevice() !== "pad") return false;
    form.querySelector(".letter-board")?.remove();
    focusFirst(form.appendChild(letterBoard(field, () => finish())));
    return true;
  });
  return form;
}
