// What the result screens say of a player's own records.

import type { Match } from "#games/match";
import { describeTime } from "#games/score-details";
import type { Profile } from "#storage/profile";
import type { Ranking } from "#storage/ranking";
import type { Score } from "#storage/records";
import { keyOf } from "#storage/score-keys";
import { formatPoints } from "#ui/format";

/** How a score compares with the others of its name in its table. Asking again, for another name, reads nothing. */
export async function personalBest(ranking: Ranking, score: Score): Promise<string> {
  const own = (await ranking.byPlayer()).get(score.name) ?? [];
  const former = own.find(({ key }) => key !== keyOf(score))?.points;

  if (score.score === 0) return "";
  if (former === undefined) return "Your first score in this table.";
  return score.score > former
    ? `A personal best, up from ${formatPoints(former)}!`
    : `Your best is ${formatPoints(former)}.`;
}

/** Names the levels whose best time this game set. Empty if there are none. */
export function bestTimesSet({ model, request, unstored, wasSlowed }: Match, profile: Profile): string {
  if (unstored || wasSlowed) return "";

  const bests = profile.progressOf(request.game.id, request.preset.difficulty);
  const times = model.state.milestones.flatMap(({ id, ticks }) =>
    ticks !== undefined && ticks === bests.get(id) ? [describeTime(request.game, id, ticks).join(" ")] : [],
  );
  return times.length === 0 ? "" : `Best ${times.length === 1 ? "time" : "times"}: ${times.join(", ")}!`;
}
