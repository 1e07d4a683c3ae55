import type { Cue } from "#engine/render/cue";
import type { RunEvent } from "../model/events";
import { ASTRONAUT_CUES } from "./cues/astronaut";
import { BOSS_CUES } from "./cues/bosses";
import { CHASE_CUES } from "./cues/chase";
import { THING_CUES } from "./cues/things";

export const sideScrollCues: Readonly<Record<RunEvent, Cue>> = {
  ...ASTRONAUT_CUES,
  ...THING_CUES,
  ...BOSS_CUES,
  ...CHASE_CUES,
};
