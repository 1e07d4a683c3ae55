import type { Cue } from "#engine/render/cue";
import type { InvadersEvent } from "../../model/events";
import { campaignCues } from "./campaign";
import { defenceCues } from "./defence";
import { fleetCues } from "./fleet";
import { mothershipCues } from "./mothership";
import { scoringCues } from "./scoring";

export const invadersCues: Readonly<Record<InvadersEvent, Cue>> = {
  ...campaignCues,
  ...defenceCues,
  ...fleetCues,
  ...mothershipCues,
  ...scoringCues,
};
