import "./settings-form.css";
import { giveFeedback, onCommand, sideways } from "#ui/commands";
import { div, element, span } from "#ui/element";
import { keywordLines } from "../formats/line-edits";
import {
  type ChoiceField,
  capitalised,
  type FormField,
  type FormSection,
  keywordsLeftOut,
  lineOf,
  type NumberField,
  type WordsField,
} from "./form-fields";
import type { EditorHost } from "./game-editor";
import { type Icon, icon, iconButton } from "./icons";
import type { SettingsText } from "./settings-text";
import { canvasOf } from "./thumbnail";
import { TOOL_ICONS } from "./tool-icons";

const NONE: Icon = "##.....## .##...##. ..##.##.. ...###... ..##.##.. .##...##. ##.....##";

interface Control {
  readonly node: HTMLElement;
  /** Shows the level's value. */
  show(): void;
}

export function formSection(title: string | Node, ...content: readonly Node[]): HTMLElement {
  return element("section", {}, element("h2", {}, title), ...content);
}

/** A control for each field. None keeps a value of its own: `refresh` reads them all from the level. */
export class SettingsForm<Level> {
  readonly node: HTMLElement;
  private readonly controls: Control[] = [];

  /** `keywords` are the format's settings. One that `sections` leaves out gets a plain line to type its values in. */
  constructor(
    private readonly host: EditorHost<Level>,
    private readonly file: SettingsText<Level>,
    sections: readonly FormSection<Level>[],
    keywords: readonly string[],
  ) {
    const nodes = sections.map(({ title, fields }) =>
      formSection(title, ...fields.map((field) => this.add(field))),
    );
    const others = keywordsLeftOut(keywords, sections, host.level).map((keyword) => this.addPlain(keyword));
    this.node = div("settings-form", ...nodes, others.length > 0 && formSection("More", ...others));
  }

  refresh(): void {
    for (const control of this.controls) control.show();
  }

  private add(field: FormField<Level>): HTMLElement {
    const control =
      field.kind === "words"
        ? this.words(field)
        : field.kind === "number"
          ? this.number(field)
          : this.choice(field);
    control.node.title = `${field.label}: ${field.help}`;
    this.controls.push(control);
    return control.node;
  }

  private addPlain(keyword: string): HTMLElement {
    const { file } = this;
    const input = element("input", { type: "text", autocomplete: "off" });
    const node = element("label", { class: "editor-field" }, span("small", capitalised(keyword)), input);
    const show = (): void => {
      input.value =
        keywordLines(file.text)
          .find((line) => line.keyword === keyword)
          ?.values.join(" ") ?? "";
    };

    input.addEventListener("change", () => {
      if (file.commit(lineOf(keyword)(file.text, input.value.trim()))) giveFeedback(input, "change");
      show();
    });
    this.controls.push({ node, show });
    return node;
  }

  private words(field: WordsField<Level>): Control {
    const { host, file } = this;
    const input = element("input", { type: "text", autocomplete: "off" });
    let isWriting = false;
    // Each key rewrites the text as it was before the first, so a line that is emptied and retyped keeps its place.
    let typing = { before: "", after: "", typed: "" };

    input.addEventListener("input", () => {
      if (file.text !== typing.after)
        typing = { before: file.text, after: "", typed: field.valueIn(host.level) };
      isWriting = true;
      const isDone = file.commit(field.write(typing.before, input.value.trim(), host.level), input);
      isWriting = false;

      if (isDone) giveFeedback(input, "type");
      else input.value = typing.typed;
      typing = { ...typing, after: file.text, typed: input.value };
    });
    return {
      node: element("label", { class: "editor-field" }, span("small", field.label), input),
      show(): void {
        if (!isWriting) input.value = field.valueIn(host.level);
      },
    };
  }

  private number(field: NumberField<Level>): Control {
    const { host, file } = this;
    const { label, thumbnail, step = 1 } = field;
    const input = element("input", {
      type: "text",
      inputmode: "decimal",
      autocomplete: "off",
      "aria-label": label,
    });
    const note = span("note");

    const show = (): void => {
      input.value = String(field.valueIn(host.level));
      note.textContent = field.note?.(host.level) ?? "";
      node.classList.toggle("unused", thumbnail !== undefined && input.value === "0");
    };
    const set = (value: number, pitch = 1): void => {
      if (file.setNumber(field, value, input)) giveFeedback(input, "change", pitch);
      show();
    };
    const takeTyped = (): void => {
      const typed = Number.parseFloat(input.value.replace(",", "."));
      if (Number.isFinite(typed) && typed !== field.valueIn(host.level)) set(typed);
      else show();
    };
    const nudge = (way: number): boolean => {
      // 0.1 and 0.2 must make 0.3.
      if (way !== 0) set(Number((field.valueIn(host.level) + way * step).toFixed(6)), 1 + way / 8);
      return way !== 0;
    };
    // The input is the one stop for keys and pads.
    const stepButton = (face: Icon, name: string, way: number): HTMLElement =>
      element(
        "button",
        {
          type: "button",
          class: "icon-button",
          tabindex: -1,
          "aria-label": `${label}: ${name}`,
          onclick: () => nudge(way),
        },
        icon(face),
      );

    const node = div(
      "number-field",
      thumbnail && canvasOf(host, thumbnail),
      span("small", label, note),
      stepButton(TOOL_ICONS.less, "less", -1),
      input,
      stepButton(TOOL_ICONS.more, "more", 1),
    );
    input.addEventListener("focus", () => input.select());
    input.addEventListener("change", takeTyped);
    onCommand(node, (command) => nudge(sideways(command)));
    return { node, show };
  }

  private choice(field: ChoiceField<Level>): Control {
    const { host, file } = this;
    const chosen = span("chosen");
    const buttons = field.options.map(({ value, name, help = field.help, thumbnail }) =>
      iconButton(thumbnail ? canvasOf(host, thumbnail) : NONE, { name, help }, () => {
        if (value !== field.valueIn(host.level)) file.commit(field.write(file.text, value, host.level));
      }),
    );
    const row = element("div", { class: "row", role: "group", "aria-label": field.label }, ...buttons);

    return {
      node: div("choice-field", span("small", `${field.label}: `, chosen), row),
      show(): void {
        const at = field.options.findIndex(({ value }) => value === field.valueIn(host.level));
        chosen.textContent = field.options[at]?.name ?? "";
        for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === at);
      },
    };
  }
}
