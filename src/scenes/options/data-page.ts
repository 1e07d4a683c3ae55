import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { reasonOf } from "#storage/key-value-store";
import { onCommand } from "#ui/commands";
import { type Child, div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { counted } from "#ui/format";
import { button, chooseFiles } from "#ui/widgets";
import type { Services } from "../services";

/** Export, import and clearing, with a line that says how each went. */
export function dataPage(services: Services): Child[] {
  const status = element("p", { class: "outcome", role: "status" });
  const tell = (text: string, isTrouble: boolean): void => {
    status.textContent = text;
    status.classList.toggle("trouble", isTrouble);
    if (isTrouble) services.audio.play("common.error");
  };
  const attempt = (notDone: string, work: () => Promise<string>): void => {
    tell("Working…", false);
    work().then(
      (outcome) => tell(outcome, false),
      (error: unknown) => tell(`${notDone}: ${reasonOf(error)}.`, true),
    );
  };

  const importFile = async ([file]: File[]): Promise<void> => {
    const backup = await readBackup(file as File, services.profile).catch((error: unknown) =>
      tell(`Nothing was imported from "${file?.name}": ${reasonOf(error)}.`, true),
    );
    if (!backup) return;

    attempt("Not everything was imported, and it is safe to try again", async () => {
      const added = await mergeBackup(backup, services.scores, services.profile);
      return `Imported ${counted(added, "new score")}, with the settings and progress.`;
    });
  };
  const clear = (): void =>
    attempt(
      "The scores were not all cleared",
      async () => `Cleared ${counted(await services.scores.clear(), "score")}.`,
    );

  return [
    element(
      "p",
      { class: "hint" },
      "Scores, settings and progress stay in this browser. Export them to keep a copy or to move them. An import adds to what is here.",
    ),
    div(
      "list",
      button("Export to a file", () => attempt("Nothing was exported", () => exportFile(services))),
      button("Import a file", () =>
        chooseFiles(".json,application/json", false, (files) => void importFile(files)),
      ),
      askFirst("Clear all scores", "Clear every score of every game? This cannot be undone.", clear),
    ),
    status,
  ];
}

async function exportFile({ scores, profile }: Services): Promise<string> {
  const { file, scores: count, unreadable } = await writeBackup(scores, profile);
  const href = URL.createObjectURL(file);
  element("a", { href, download: `farside-arcade-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);

  const left =
    unreadable > 0 ? ` ${counted(unreadable, "record")} that could not be read stayed behind.` : "";
  return `Exported ${counted(count, "score")}, with the settings and progress.${left}`;
}

/** A button that turns into a question, with the safe answer in focus. */
function askFirst(label: string, question: string, act: () => void): HTMLElement {
  const place = div("list");
  const start = button(label, () => {
    fill(place, dialog);
    focusFirst(dialog);
  });
  const close = (): void => {
    fill(place, start);
    start.focus();
  };
  const confirm = (): void => {
    close();
    act();
  };

  const answers = div(
    "row",
    button("No, keep them", close),
    button("Yes, clear them", confirm, { class: "danger" }),
  );
  const dialog = element(
    "div",
    { class: "question", role: "alertdialog", "aria-label": question },
    element("p", { class: "trouble" }, question),
    answers,
  );
  onCommand(dialog, (command) => {
    if (command === "back") close();
    return command === "back";
  });

  fill(place, start);
  return place;
}
