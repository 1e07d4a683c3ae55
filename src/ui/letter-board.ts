import { element } from "./element";
import { keepColumns } from "./focus";
import { button } from "./widgets";

const ROWS: readonly string[] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-.!"];

/** Lets a gamepad type into a field. */
export function letterBoard(field: HTMLInputElement, done: () => void): HTMLElement {
  const edit = (change: (text: string) => string): void => {
    // Like typing, the first letter replaces a name that is wholly selected.
    const isSelected = field.selectionStart === 0 && field.selectionEnd === field.value.length;
    field.value = change(isSelected ? "" : field.value);
    field.dispatchEvent(new InputEvent("input"));
  };
  const key = (label: string, letter: string = label): HTMLElement =>
    button(label, () => edit((text) => text + letter));
  const erase = button("Erase", () => edit((text) => [...text].slice(0, -1).join("")));

  const rows = [
    ...ROWS.map((row) => [...row].map((letter) => key(letter))),
    [key("Space", " "), erase, button("Done", done)],
  ];
  const board = element(
    "div",
    { class: "letter-board", role: "group", "aria-label": "Letters" },
    ...rows.map((keys) => element("div", { class: "row" }, ...keys)),
  );
  keepColumns(board);
  return board;
}
