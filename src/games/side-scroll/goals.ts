import type { Goal } from "#games/goals";
import type { Progress } from "#games/presentation";
import { CAMPAIGN } from "./model/campaign";

export function goals(progress: Progress): Goal[] {
  // A world has a time once it is cleared.
  const cleared = [...CAMPAIGN.keys()].filter((name) => progress.get(name));
  return [{ label: "Worlds cleared", done: cleared.length, total: CAMPAIGN.size }];
}
