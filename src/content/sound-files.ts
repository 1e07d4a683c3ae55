import type { TextFile } from "#engine/formats/errors";
import type { Live } from "./live";
import { liveTexts } from "./live-texts";

const SOUNDS = "assets/sounds/";
const MUSIC = "assets/music/";

export const audioFiles: Live<readonly TextFile[]> = liveTexts(SOUNDS, MUSIC);

/** As they are at the moment of asking. */
export const soundFiles: { readonly sounds: readonly TextFile[]; readonly music: readonly TextFile[] } = {
  get sounds(): TextFile[] {
    return audioFiles.value.filter(({ path }) => path.startsWith(SOUNDS));
  },
  get music(): TextFile[] {
    return audioFiles.value.filter(({ path }) => path.startsWith(MUSIC));
  },
};
