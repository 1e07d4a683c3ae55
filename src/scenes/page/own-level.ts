import { describeError, type FileError, fileError, ParseError, type TextFile } from "#engine/formats/errors";
import { PACK_LIMITS, TOO_MANY_LEVELS } from "#engine/formats/level-pack";
import { findLevels } from "#games/find-levels";
import type { StartRequest } from "#games/start-request";
import { notify } from "#ui/notices";
import { announce } from "../levels/level-facts";
import { keepPack, playRequest } from "../levels/own-levels";
import type { Services } from "../services";
import { showFileErrors } from "./file-errors";

/** Keeps the levels in some files, and asks to play the first. If they are not levels, it shows why. */
export async function requestOwnLevel(
  reading: Promise<readonly TextFile[]>,
  services: Services,
): Promise<StartRequest | null> {
  try {
    const files = await reading;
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
