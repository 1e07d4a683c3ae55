import type { TextFile } from "#engine/formats/errors";
import type { Live } from "./live";
import { liveTexts } from "./live-texts";

export const levelFiles: Live<readonly TextFile[]> = liveTexts("assets/levels/");
