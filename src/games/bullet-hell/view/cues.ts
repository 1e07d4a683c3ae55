import type { Cue } from "#engine/render/cue";
import type { RunEvent } from "../model/run";
import { bossCues } from "./cues/boss";
import { playerCues } from "./cues/player";
import { sectorCues } from "./cues/sector";
import { onslaughtCues } from "./onslaught/cues";

export const bulletHellCues: Readonly<Record<RunEvent, Cue>> = {
  ...playerCues,
  ...sectorCues,
  ...bossCues,
  ...onslaughtCues,
};
