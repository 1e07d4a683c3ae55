import type { TextFile } from "#engine/formats/errors";
import type { StartRequest } from "#games/start-request";
import { readDroppedFiles } from "../levels/chosen-files";
import { loadRest, waitFor } from "../loading";
import type { Services } from "../services";
import { playNow } from "./play-now";

/** Files dropped anywhere on the page are played, instead of being opened by the browser. */
export function takeDroppedLevels(services: Services): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();

    // A drop's files can only be had during its event, so they are read without waiting for the games.
    const request = await openOwnLevel(readDroppedFiles(event.dataTransfer), services);
    if (request) playNow(request);
  });
}

/** Asks to play the first level in some files, as soon as the games that can read them have loaded. */
export async function openOwnLevel(
  reading: Promise<readonly TextFile[]>,
  services: Services,
): Promise<StartRequest | null> {
  // `requestOwnLevel` tells of a failure to read.
  reading.catch(() => {});
  const rest = await waitFor(loadRest());
  return rest ? rest.requestOwnLevel(reading, services) : null;
}
