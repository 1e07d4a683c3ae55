import { type GameCard, spriteFoldersOf } from "#games/card";
import { lastCard } from "../last-chosen";
import type { Services } from "../services";
import type { Painted } from "./paint-worker";
import workerUrl from "./paint-worker?worker-chunk";

/** Has the likeliest game's sprites painted on another thread, so that no frame waits. Returns what to call once a frame. */
export function paintAhead(services: Services): () => void {
  const { atlas, profile } = services;
  const worker = new Worker(workerUrl, { type: "module" });
  let asked: GameCard | undefined;

  worker.onmessage = ({ data }: MessageEvent<Painted>): void => {
    for (const [name, image] of data) {
      const region = atlas.regions.get(name);
      if (region && atlas.asLoaded.has(region)) region.image ??= image;
    }
  };
  // Without the thread, nothing is awaited, and each sheet is painted when it is first drawn.
  worker.onerror = (): void => atlas.asLoaded.clear();

  return (): void => {
    const likeliest = services.match?.presentation ?? services.browsed ?? asked ?? lastCard(profile);
    if (likeliest === asked) return;

    asked = likeliest;
    worker.postMessage(atlas.awaitedIn(spriteFoldersOf(likeliest)).map(({ name }) => name));
  };
}
