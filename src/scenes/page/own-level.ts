import { ParseError } from "#engine/formats/errors";
import { readOwnLevel } from "#games/own-level";
import type { StartRequest } from "#games/start-request";
import { chosenPreset } from "../last-chosen";
import type { Services } from "../services";
import { showFileErrors } from "./file-errors";

/** The order to play the player's own files. If they are not a level, it shows why until the next press. */
export async function requestOwnLevel(
  files: readonly File[],
  { profile, audio }: Services,
): Promise<StartRequest | null> {
  try {
    const own = await readOwnLevel(files);
    showFileErrors("own", []);
    return { ...own, preset: chosenPreset(own.game, profile) };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    showFileErrors("own", error.errors);
    audio.play("common.error");

    const dismissed = new AbortController();
    dismissed.signal.addEventListener("abort", () => showFileErrors("own", []));
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => dismissed.abort(), { signal: dismissed.signal });
    return null;
  }
}

/** Files dropped anywhere on the page are played, instead of being opened by the browser. */
export function takeDroppedLevels(services: Services, play: (request: StartRequest) => void): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();

    const request = await requestOwnLevel([...(event.dataTransfer?.files ?? [])], services);
    if (request) play(request);
  });
}
