import { div, element, fill } from "#ui/element";
import { button } from "#ui/widgets";
import type { LevelDocument } from "./level-document";

const QUESTION =
  "This level was changed on disk, and here too. The version that you do not keep goes to My levels.";

/** Empty, until the level's files and the editor's text have both changed. */
export function conflictQuestion(level: LevelDocument): HTMLElement {
  const place = div("level-conflict");
  const dialog = element(
    "div",
    { class: "panel question", role: "alertdialog", "aria-label": QUESTION },
    element("p", { class: "trouble" }, QUESTION),
    div(
      "row",
      button("Keep the editor's", () => void level.resolve("mine")),
      button("Keep the one on disk", () => void level.resolve("theirs")),
    ),
  );

  level.onChange(() => {
    if (dialog.isConnected !== Boolean(level.conflict)) fill(place, level.conflict && dialog);
  });
  return place;
}
