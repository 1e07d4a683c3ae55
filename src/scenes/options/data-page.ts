import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import type { OnProgress } from "#storage/database";
import { reasonOf } from "#storage/key-value-store";
import { askToPersist, type Persistence, persistence } from "#storage/persistence";
import { download } from "#ui/download";
import { type Child, div, element, fill } from "#ui/element";
import { reveal } from "#ui/focus";
import { counted } from "#ui/format";
import { button, chooseFiles } from "#ui/widgets";
import { askFirst } from "../components/ask-first";
import type { Services } from "../services";

const ADVICE =
  "It may erase them to make room, and Safari does after seven days without a visit. " +
  "Install the game or add it to your Home Screen, and export a copy now and then.";

const PERSISTENCE: Readonly<Record<Persistence, string>> = {
  granted: "This browser has agreed to keep your records until you clear them yourself.",
  "not-granted": `This browser has not agreed to keep your records. ${ADVICE}`,
  unknown: `This browser cannot be asked to keep your records. ${ADVICE}`,
};

/** Export, import and clearing, with a line that says how each went. */
export function dataPage(services: Services): Child[] {
  const { scores, profile } = services;
  const status = element("p", { class: "outcome", role: "status" });
  const bar = element("progress", { "aria-label": "Progress", hidden: true });
  const onProgress: OnProgress = (fraction: number): void => bar.setAttribute("value", String(fraction));

  const tell = (text: string, isTrouble: boolean): void => {
    status.textContent = text;
    status.classList.toggle("trouble", isTrouble);
    reveal(status);
    if (isTrouble) services.audio.play("common.error");
  };
  /** One piece of work at a time, so that a clearing never runs through an import. */
  const attempt = async <T>(
    doing: string,
    notDone: string,
    work: () => Promise<T>,
  ): Promise<T | undefined> => {
    if (!bar.hidden) return undefined;
    bar.hidden = false;
    onProgress(0);
    tell(`${doing}…`, false);
    try {
      return await work();
    } catch (error) {
      tell(`${notDone}: ${reasonOf(error)}.`, true);
      return undefined;
    } finally {
      bar.hidden = true;
    }
  };

  const exportAll = (): Promise<unknown> =>
    attempt("Exporting", "Nothing was exported", async () => tell(await exportFile(services), false));

  const importFile = async (file: File): Promise<void> => {
    const refused = `Nothing was imported from "${file.name}"`;
    const backup = await attempt("Reading the file", refused, () => readBackup(file, profile));
    if (!backup) return;

    await attempt("Importing", "Not everything was imported, and it is safe to try again", async () => {
      const added = await mergeBackup(backup, scores, profile, onProgress);
      tell(`Imported ${counted(added, "new score")}, with the settings and progress.`, false);
    });
  };

  const clear = (): Promise<unknown> =>
    attempt("Clearing", "The scores were not all cleared", async () =>
      tell(`Cleared ${counted(await scores.clear(onProgress), "score")}.`, false),
    );

  return [
    element(
      "p",
      { class: "hint" },
      "Scores, settings and progress stay in this browser. Export them to keep a copy or to move them. " +
        "An import adds its scores and progress, and replaces your settings.",
    ),
    div(
      "list",
      button("Export to a file", exportAll),
      button("Import a file", () =>
        chooseFiles(".json,application/json", false, ([file]) => void importFile(file as File)),
      ),
      askFirst(
        "Clear all scores",
        {
          question: "Clear every score of every game? This cannot be undone.",
          no: "No, keep them",
          yes: "Yes, clear them",
        },
        clear,
      ),
    ),
    bar,
    status,
    persistenceNote(),
  ];
}

/** Whether the browser will keep the records, and what to do if not. */
function persistenceNote(): HTMLElement {
  const note = element("p", { class: "hint", role: "status" });
  const ask = button("Ask it to keep them", async () => {
    const state = await askToPersist();
    // The button stays, since it has the focus.
    note.textContent = state === "granted" ? PERSISTENCE.granted : `This browser said no. ${ADVICE}`;
  });

  const place = div("list");
  void persistence().then((state) => {
    note.textContent = PERSISTENCE[state];
    fill(place, note, state === "not-granted" && ask);
  });
  return place;
}

async function exportFile({ scores, profile }: Services): Promise<string> {
  const { file, scores: count, unreadable } = await writeBackup(scores, profile);
  await download(file, `farside-arcade-${new Date().toISOString().slice(0, 10)}.json`);

  const left =
    unreadable > 0 ? ` ${counted(unreadable, "record")} that could not be read stayed behind.` : "";
  return `Exported ${counted(count, "score")}, with the settings and progress.${left}`;
}
