import type { TextFile } from "#engine/formats/errors";
import { textFiles } from "./live";

export const soundFiles: { readonly sounds: readonly TextFile[]; readonly music: readonly TextFile[] } = {
  sounds: textFiles(
    import.meta.glob("/assets/sounds/*.txt", { query: "?raw", import: "default", eager: true }),
  ),
  music: textFiles(
    import.meta.glob("/assets/music/*.txt", { query: "?raw", import: "default", eager: true }),
  ),
};
