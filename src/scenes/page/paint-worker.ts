// Paints sprites on another thread. It drops the list in hand as soon as another comes.

import { loadSprites } from "#content/sprites";
import { nextTask } from "#engine/next-task";
import { Atlas } from "#engine/render/atlas";

export type Painted = [name: string, image: ImageData][];

/** Most sheets are tiny, so the page is sent those of about a frame's time together. */
const BATCH_MS = 16;

const atlas: Atlas = new Atlas(loadSprites().sheets, () => {});
let wanted: string[] = [];

addEventListener("message", async ({ data: names }: MessageEvent<string[]>) => {
  wanted = names;
  while (wanted === names && names.length > 0) {
    const batch = paintBatch(names);
    postMessage(batch, { transfer: batch.map(([, { data }]) => data.buffer) });
    await nextTask();
  }
});

// The page hears of an error, but not of a rejection.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

/** Takes the names that it paints off the list. */
function paintBatch(names: string[]): Painted {
  const end = performance.now() + BATCH_MS;
  const batch: Painted = [];
  while (names.length > 0 && performance.now() < end) {
    const name = names.shift() as string;
    batch.push([name, atlas.get(name).paint()]);
  }
  return batch;
}
