import { iconButton } from "#engine/editor/icons";
import { textField } from "#engine/editor/text-field";
import { type Child, div, element, fill, span } from "#ui/element";
import type { Field, NumberField, Values } from "../levels/fields";
import type { Board } from "./board";
import { ICONS } from "./icons";
import { nameOf } from "./palette";
import { areAlike, changed, fieldsOf, type Item, isMarker } from "./plan";
import { clipboard, copy, deleteSelected } from "./selection";
import { chooseTool } from "./tools";

/** A bar over the picture with what can be done to the selection: its values, copy, paste and delete. */
export function inspector(board: Board): HTMLElement {
  const node = element("div", { class: "inspector row", role: "toolbar", "aria-label": "Selection" });
  const shown: { subject?: string; updates: ((item: Item) => void)[] } = { updates: [] };

  board.watch(() => {
    const { item, area, tool } = board;
    const canPaste = clipboard.clip !== undefined && tool === "select";
    // It is built anew only for another subject, so that a field keeps the focus while it is typed in.
    const subject = `${item?.keyword} ${item?.line?.number} ${area !== undefined} ${canPaste}`;
    if (subject !== shown.subject) {
      const hadFocus = node.contains(document.activeElement);
      shown.subject = subject;
      shown.updates = [];
      fill(node, ...(item ? itemControls(board, item, shown.updates) : []), ...commands(board, canPaste));
      if (hadFocus) node.closest(".editor-desk")?.querySelector<HTMLElement>(".editor-view")?.focus();
    }
    node.hidden = node.childElementCount === 0;
    if (item) for (const update of shown.updates) update(item);
  });
  return node;
}

function commands(board: Board, canPaste: boolean): Child[] {
  const { item, area } = board;
  const canCopy = area !== undefined || (item !== undefined && !isMarker(item));
  return [
    canCopy &&
      iconButton(
        ICONS.copy,
        { name: "Copy", key: "Ctrl+C" },
        () => copy(board) && chooseTool(board, "paste"),
      ),
    canPaste && iconButton(ICONS.paste, { name: "Paste", key: "Ctrl+V" }, () => chooseTool(board, "paste")),
    (area ?? item?.line) &&
      iconButton(ICONS.bin, { name: "Delete", key: "Del" }, () => deleteSelected(board)),
  ];
}

function itemControls(board: Board, first: Item, updates: ((item: Item) => void)[]): HTMLElement[] {
  const name = span("name small");
  updates.push(({ keyword, values, column, row }) =>
    fill(name, element("b", {}, nameOf(keyword, values)), `${column} ${row}`),
  );

  const change = (values: Values, gesture?: unknown): void => {
    const next = changed(board.item as Item, values);
    if (!areAlike(next, board.item as Item)) board.put(next, gesture);
  };
  return [name, ...fieldsOf(first.keyword).map((field) => fieldControl(field, first, change, updates))];
}

function fieldControl(
  field: Field,
  first: Item,
  change: (values: Values, gesture?: unknown) => void,
  updates: ((item: Item) => void)[],
): HTMLElement {
  if (field.key === "text") {
    const node = textField(
      field.label,
      first.values.text ?? "",
      field.longest,
      (text, input) => (text || field.isOptional) && change({ text }, input),
    );
    const input = node.querySelector("input") as HTMLInputElement;
    updates.push(
      ({ values }) => document.activeElement !== input && Object.assign(input, { value: values.text }),
    );
    return node;
  }

  const figure = element("b");
  let { values } = first;
  const step = (by: number): void => {
    if (field.key === "choice")
      change({
        choice: field.choices.at((field.choices.indexOf(values.choice ?? "") + by) % field.choices.length),
      });
    else change({ [field.key]: stepped(field, values, by) });
  };
  updates.push((item) => {
    values = item.values;
    figure.textContent = String(values[field.key]);
  });
  return div(
    "spinner",
    iconButton(ICONS.less, { name: `${field.label}: ${field.key === "choice" ? "previous" : "less"}` }, () =>
      step(-1),
    ),
    span("small", field.label, figure),
    iconButton(ICONS.more, { name: `${field.label}: ${field.key === "choice" ? "next" : "more"}` }, () =>
      step(1),
    ),
  );
}

function stepped({ key, step = 1 }: NumberField, values: Values, by: number): number {
  return Number(((values[key] ?? 0) + by * step).toFixed(2));
}
