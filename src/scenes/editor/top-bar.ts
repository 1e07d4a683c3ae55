import { type IconLabel, iconButton } from "#engine/editor/icons";
import { div, element, span } from "#ui/element";
import { ICONS } from "./frame-icons";
import type { Workspace } from "./workspace";

type Action = "back" | "levels" | "undo" | "redo" | "text" | "save" | "share" | "play";

const LABELS: Readonly<Record<Action, IconLabel>> = {
  back: { name: "Menu", key: "Esc" },
  levels: { name: "Levels", help: "start a new level, or open another of any game" },
  undo: { name: "Undo", key: "Ctrl+Z" },
  redo: { name: "Redo", key: "Ctrl+Y" },
  text: { name: "Text", key: "T", help: "the level's files, which you can edit too" },
  save: { name: "Save", key: "Ctrl+S", help: "writes the files into assets/levels" },
  share: { name: "Share", help: "as a link, a QR code or a file" },
  play: {
    name: "Play",
    key: "P",
    help: "from the start; in a level that scrolls, the key plays from the cursor",
  },
};

/** What is the same for every game. */
export class TopBar {
  private readonly title = span("title");
  private readonly note = span("note");
  private readonly buttons: Readonly<Record<Action, HTMLButtonElement>>;
  readonly node: HTMLElement;

  constructor(actions: Readonly<Record<Action, () => void>>) {
    const buttons = Object.entries(LABELS).map(([action, label]) => {
      const node = iconButton(ICONS[action as Action], label, actions[action as Action]);
      node.classList.add(action);
      if (["levels", "text", "save", "share", "play"].includes(action)) node.append(span("word", label.name));
      return [action, node];
    });
    this.buttons = Object.fromEntries(buttons);

    const { back, levels, undo, redo, text, save, share, play } = this.buttons;
    const name = element("h1", {}, this.title, this.note);
    this.node = div(
      "editor-bar row",
      back,
      levels,
      name,
      undo,
      redo,
      text,
      import.meta.env.DEV && save,
      share,
      play,
    );
  }

  /** `note` says where the work is kept. */
  show({ draft: { history }, text }: Workspace, name: string, note: string): void {
    this.title.textContent = name;
    this.note.textContent = note;
    this.buttons.undo.ariaDisabled = String(!history.canUndo);
    this.buttons.redo.ariaDisabled = String(!history.canRedo);
    this.buttons.text.ariaPressed = String(text.isOpen);
  }
}
