import { giveFeedback, onCommand, sideways } from "./commands";
import { type Attributes, type Child, div, element, span } from "./element";

export function button(
  label: Child | readonly Child[],
  act: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, ...[label].flat());
  node.addEventListener("click", () => {
    giveFeedback(node, "select");
    act();
  });
  return node;
}

export type Choice<T> = readonly [value: T, label: string];

/** A labelled value that Left, Right, Enter and its two arrows step through. */
export function stepper<T>(
  label: string,
  choices: readonly Choice<T>[],
  value: T,
  change: (value: T) => void,
): HTMLElement {
  let at = Math.max(
    0,
    choices.findIndex(([candidate]) => candidate === value),
  );
  const shown = span("value");
  const node = element(
    "div",
    {
      class: "field stepper",
      role: "spinbutton",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": 1,
      "aria-valuemax": choices.length,
    },
    span("label", label),
    span("control", span("step left"), shown, span("step right")),
  );

  const show = (): void => {
    shown.textContent = choices[at]?.[1] ?? "";
    node.setAttribute("aria-valuenow", String(at + 1));
    node.setAttribute("aria-valuetext", shown.textContent);
  };
  const step = (by: number): boolean => {
    if (by === 0) return false;
    at = (at + by + choices.length) % choices.length;
    show();
    giveFeedback(node, "change", 1 + at / 8);
    change((choices[at] as Choice<T>)[0]);
    return true;
  };

  node.addEventListener("click", (event) => step((event.target as Element).matches(".left") ? -1 : 1));
  onCommand(node, (command) => step(sideways(command)));
  show();
  return node;
}

export function toggle(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLButtonElement {
  const node = element(
    "button",
    { type: "button", class: "field", role: "switch", "aria-checked": String(isOn) },
    span("label", label),
    element("span", { class: "switch", "aria-hidden": "true" }),
  );

  node.addEventListener("click", () => {
    const turnsOn = node.ariaChecked !== "true";
    node.ariaChecked = String(turnsOn);
    giveFeedback(node, "change", turnsOn ? 1.25 : 1);
    change(turnsOn);
  });
  onCommand(node, (command) => {
    if (sideways(command)) node.click();
    return sideways(command) !== 0;
  });
  return node;
}

/** A percentage, in steps of ten. */
export function slider(
  label: string,
  [min, max]: readonly [number, number],
  value: number,
  change: (value: number) => void,
): HTMLElement {
  const input = element("input", { type: "range", min, max, step: 10, value, "aria-label": label });
  const shown = element("span", { class: "percent", "aria-hidden": "true" });

  const show = (): void => {
    shown.textContent = `${input.value}%`;
    input.style.setProperty("--fraction", String((input.valueAsNumber - min) / (max - min)));
  };
  const take = (): void => {
    show();
    change(input.valueAsNumber);
    giveFeedback(input, "change", 0.75 + input.valueAsNumber / 200);
  };

  input.addEventListener("input", take);
  onCommand(input, (command) => {
    if (!sideways(command)) return false;
    input.stepUp(sideways(command));
    take();
    return true;
  });
  show();
  return element("label", { class: "field" }, span("label", label), span("control", input, shown));
}

/** A row of tabs with one chosen. Only the chosen one is a stop; there, Left and Right choose another. */
export function tabs(
  name: string,
  labels: readonly string[],
  chosen: number,
  choose: (index: number) => void,
): HTMLElement {
  const buttons = labels.map((label, index) =>
    button(label, () => choose(index), {
      role: "tab",
      "aria-selected": String(index === chosen),
      tabindex: index === chosen ? 0 : -1,
    }),
  );
  const row = element("div", { class: "tabs", role: "tablist", "aria-label": name }, ...buttons);

  // A row that slides has the chosen tab in its middle, so that both neighbours show.
  requestAnimationFrame(() => {
    const { offsetLeft = 0, offsetWidth = 0 } = buttons[chosen] ?? {};
    row.scrollLeft = offsetLeft - row.offsetLeft - (row.clientWidth - offsetWidth) / 2;
  });
  return row;
}

/** Names and their values, one to a line. */
export function facts(rows: readonly (readonly [name: string, value: Child])[]): HTMLElement {
  const lines = rows.map(([name, value]) => div("", element("dt", {}, name), element("dd", {}, value)));
  return element("dl", { class: "facts" }, ...lines);
}

/** Asks for files, and gives them to `take` if any are chosen. */
export function chooseFiles(accept: string, multiple: boolean, take: (files: File[]) => void): void {
  const input = element("input", { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files?.length && take([...input.files]));
  input.click();
}
