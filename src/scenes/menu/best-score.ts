import type { Game } from "#games/game";
import type { DifficultyPreset } from "#games/presentation";
import { span } from "#ui/element";
import { formatPoints } from "#ui/format";
import type { Services } from "../services";

/** A table's top score, in the words that `describe` gives it once it has been read. */
export function bestScore(
  { scores }: Services,
  game: Game,
  preset: DifficultyPreset,
  describe: (points: number | undefined) => string | Promise<string>,
): HTMLElement {
  const node = span("best");
  scores
    .ranking({ mode: game.id, rank: preset.id })
    .then((ranking) => ranking.top(1))
    .then(async ({ records }) => node.append(await describe(records[0]?.score)))
    // An error in storage is reported when the page loads. The menu just goes without.
    .catch(() => {});
  return node;
}

/** The same for a menu card, which after an update points to the scores of earlier rules. */
export function bestOnCard(services: Services, game: Game, preset: DifficultyPreset): HTMLElement {
  const describe = async (points: number | undefined): Promise<string> => {
    if (points !== undefined) return `Best ${formatPoints(points)}`;
    return (await services.scores.earlierTables(game.id)).length > 0 ? "New rules" : "No score yet";
  };
  return bestScore(services, game, preset, describe);
}
