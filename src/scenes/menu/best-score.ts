import type { Game } from "#games/game";
import type { DifficultyPreset } from "#games/presentation";
import { span } from "#ui/element";
import type { Services } from "../services";

/** A table's top score, in the words that `describe` gives it once it has been read. */
export function bestScore(
  { scores }: Services,
  game: Game,
  preset: DifficultyPreset,
  describe: (points: number | undefined) => string,
): HTMLElement {
  const node = span("best");
  scores
    .ranking({ mode: game.id, rank: preset.id })
    .then((ranking) => ranking.top(1))
    .then(({ records }) => node.append(describe(records[0]?.score)))
    // An error in storage is reported when the page loads. The menu just goes without.
    .catch(() => {});
  return node;
}
