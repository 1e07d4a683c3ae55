import type { TextFile } from "#engine/formats/errors";
import { assetTexts } from "./asset-texts";
import { Live } from "./live";
import { TEXTS_EVENT } from "./workshop-protocol";

/** The text files under some folders, which change only when one of them does. */
export function liveTexts(...folders: readonly string[]): Live<readonly TextFile[]> {
  const within = (files: readonly TextFile[]): TextFile[] =>
    files.filter(({ path }) => folders.some((folder) => path.startsWith(folder)));
  const texts = new Live<readonly TextFile[]>(within(assetTexts));

  import.meta.hot?.on(TEXTS_EVENT, (all: readonly TextFile[]) => {
    const files = within(all);
    const isSame = ({ path, text }: TextFile, at: number): boolean =>
      texts.value[at]?.path === path && texts.value[at].text === text;
    if (files.length !== texts.value.length || !files.every(isSame)) texts.set(files);
  });
  // A file may have been saved while the page was loading.
  import.meta.hot?.send(TEXTS_EVENT);
  return texts;
}
