// What the dev server and its page say to each other about text files.

import type { TextFile } from "#engine/formats/errors";

/** From the server, with every level, sound and tune as it is now. From the page, to ask for that. */
export const TEXTS_EVENT = "farside:texts";
export const SAVE_ADDRESS = "/__farside/save-level";

/** Paths are from the project's root. Answered 204, or 409 if the disk has changed since `base`. */
export interface SaveRequest {
  readonly files: readonly TextFile[];
  /** The level as the page last saw it. Those not among `files` are removed. */
  readonly base: readonly TextFile[];
}
