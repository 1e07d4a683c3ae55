import { element, span } from "#ui/element";

/** A labelled line of text that reports every key. The field itself serves as the gesture of its changes. */
export function textField(
  label: string,
  value: string,
  maxLength: number,
  change: (value: string, field: HTMLInputElement) => void,
): HTMLElement {
  const input = element("input", { type: "text", value, maxlength: maxLength, autocomplete: "off" });
  input.addEventListener("input", () => change(input.value.trim(), input));
  return element("label", { class: "editor-field" }, span("label", label), input);
}
