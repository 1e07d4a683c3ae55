import { describeError, type FileError, fileError, ParseError } from "#engine/formats/errors";
import { PACK_LIMITS, TOO_MANY_LEVELS } from "#engine/formats/level-pack";
import { findLevels } from "#games/find-levels";
import type { StartRequest } from "#games/start-request";
import { notify } from "#ui/notices";
import { readChosenFiles, readDroppedFiles } from "../levels/chosen-files";
import { announce } from "../levels/level-facts";
import { keepPack, playRequest } from "../levels/own-levels";
import type { Services } from "../services";
import { showFileErrors } from "./file-errors";

let playAnywhere: ((request: StartRequest) => void) | undefined;

/** Starts a game from whatever screen is up. */
export function playNow(request: StartRequest): void {
  playAnywhere?.(request);
}

/** Keeps the levels in some files, and asks to play the first. If they are not levels, it shows why. */
export async function requestOwnLevel(
  source: readonly File[] | DataTransfer,
  services: Services,
): Promise<StartRequest | null> {
  try {
    const files = await (source instanceof DataTransfer ? readDroppedFiles(source) : readChosenFiles(source));
    const found = findLevels(files);
    if (found.levels.length > PACK_LIMITS.levels)
      throw new ParseError([fileError({ path: files[0]?.path ?? "" }, TOO_MANY_LEVELS)]);

    const first = keepPack(
      services,
      found,
      found.levels.some(({ author }) => author !== ""),
    );
    showFileErrors("own", []);
    announce(first);
    if (found.warnings[0]) notify(describeError(found.warnings[0]), "trouble");
    return playRequest(services, first);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    showOwnErrors(error.errors, services);
    return null;
  }
}

/** Until the next press. */
export function showOwnErrors(errors: readonly FileError[], { audio }: Services): void {
  showFileErrors("own", errors);
  audio.play("common.error");

  const dismissed = new AbortController();
  dismissed.signal.addEventListener("abort", () => showFileErrors("own", []));
  // The press that led here is still on its way up the page.
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => dismissed.abort(), { signal: dismissed.signal, capture: true });
}

/** Files dropped anywhere on the page are played, instead of being opened by the browser. */
export function takeDroppedLevels(services: Services, play: (request: StartRequest) => void): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  playAnywhere = play;

  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();

    const request = await requestOwnLevel(event.dataTransfer, services);
    if (request) play(request);
  });
}
