import type { FileError, TextFile } from "#engine/formats/errors";
import { fileName } from "#engine/formats/level-format";
import { retype, withText } from "#engine/formats/line-edits";
import { LINE_END } from "#engine/formats/tokenizer";
import { div, element, fill } from "#ui/element";
import { button, tabs } from "#ui/widgets";
import type { Draft } from "./draft";

/** Keys typed with no longer a pause than this are undone as one. */
const TYPING_PAUSE_MS = 1000;
const MOST_LISTED = 50;

interface Listeners {
  typed(files: readonly TextFile[], gesture: unknown): void;
  pointedAt(path: string, line: number): void;
}

/** The level's files as text, one at a time, with their errors and warnings marked and listed. */
export class TextPane {
  private readonly tabRow = div("editor-files");
  private readonly field = element("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  private readonly numbers = element("div", { class: "numbers", "aria-hidden": "true" });
  private readonly marks = div("marks");
  private readonly problems = div("editor-problems scrolls");
  readonly node: HTMLElement = element(
    "div",
    { class: "editor-text", hidden: true },
    this.tabRow,
    div("editor-sheet", this.marks, this.numbers, this.field),
    this.problems,
  );
  private path = "";
  private currentLine = 0;
  private typing = { at: 0 };

  constructor(
    private readonly draft: () => Draft,
    private readonly listeners: Listeners,
  ) {
    const { field } = this;
    field.addEventListener("input", (event) => this.takeTyping(event));
    field.addEventListener("scroll", () => this.node.style.setProperty("--scroll", `${field.scrollTop}px`));
    for (const type of ["click", "keyup"]) field.addEventListener(type, () => this.followCaret());
  }

  get isOpen(): boolean {
    return !this.node.hidden;
  }

  get isTyping(): boolean {
    return document.activeElement === this.field;
  }

  setOpen(isOpen: boolean): void {
    this.node.hidden = !isOpen;
    this.refresh();
  }

  /** Closed, it does no work, so that a huge map costs nothing here. */
  refresh(): void {
    if (!this.isOpen) return;
    const { files } = this.draft();
    const { file, field } = this;
    const hadFocus = this.tabRow.contains(document.activeElement);
    const names = files.map(({ path }) => fileName(path));
    const choose = (index: number): void => this.showLine(files[index]?.path ?? "", 0);

    fill(this.tabRow, tabs("Files", names, files.indexOf(file), choose));
    for (const tab of this.tabRow.querySelectorAll("button")) tab.tabIndex = 0;
    if (hadFocus) this.tabRow.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();

    const lines = file.text.split(LINE_END);
    field.ariaLabel = fileName(file.path);
    this.setText(lines.join("\n"));
    this.numbers.textContent = lines.map((_, index) => index + 1).join("\n");
    this.showProblems();
  }

  showLine(path: string, line: number): void {
    const { field } = this;
    this.path = path;
    this.currentLine = line;
    this.refresh();
    if (!this.isOpen) return;

    const top = (line - 1) * Number.parseFloat(getComputedStyle(field).lineHeight);
    const isInView = top >= field.scrollTop && top < field.scrollTop + field.clientHeight * 0.85;
    if (!isInView) field.scrollTop = top - field.clientHeight / 2;
  }

  showProblems(): void {
    if (!this.isOpen) return;
    const { errors, warnings } = this.draft();
    const kindOf = (problem: FileError): string => (errors.includes(problem) ? "error" : "warning");
    const problems = [...errors, ...warnings].slice(0, MOST_LISTED);
    const here = problems.filter(({ path }) => path === this.file.path);

    fill(
      this.marks,
      this.currentLine > 0 && mark("current", this.currentLine),
      ...here.map((problem) => mark(kindOf(problem), problem.line)),
    );
    fill(this.problems, ...problems.map((problem) => this.problemButton(problem, kindOf(problem))));
  }

  private get file(): TextFile {
    const { files } = this.draft();
    return files.find(({ path }) => path === this.path) ?? files[0];
  }

  private problemButton({ path, line, cause }: FileError, kind: string): HTMLElement {
    const show = (): void => {
      this.showLine(path, line);
      this.field.focus({ preventScroll: true });
      const start = this.field.value.split("\n", line).join("\n").length;
      this.field.setSelectionRange(start, start);
      this.listeners.pointedAt(path, line);
    };
    return button(`${fileName(path)}:${line}: ${kind}: ${cause}`, show, { class: kind });
  }

  /** Setting the text would throw the caret to its end. It stays as far from the end as it was. */
  private setText(text: string): void {
    const { field } = this;
    if (field.value === text) return;

    const { scrollTop, scrollLeft } = field;
    const caret = Math.max(0, text.length - (field.value.length - field.selectionEnd));
    field.value = text;
    if (this.isTyping) field.setSelectionRange(caret, caret);
    field.scrollTo(scrollLeft, scrollTop);
  }

  private takeTyping({ timeStamp }: Event): void {
    const { path, text } = this.file;
    if (timeStamp - this.typing.at > TYPING_PAUSE_MS) this.typing = { at: 0 };
    this.typing.at = timeStamp;
    this.path = path;
    this.listeners.typed(withText(this.draft().files, path, retype(text, this.field.value)), this.typing);
  }

  private followCaret(): void {
    const { value, selectionStart } = this.field;
    this.currentLine = value.slice(0, selectionStart).split("\n").length;
    this.showProblems();
    this.listeners.pointedAt(this.file.path, this.currentLine);
  }
}

function mark(kind: string, line: number): HTMLElement {
  const node = div(kind);
  node.style.setProperty("--line", String(line - 1));
  return node;
}
