import type { Rank } from "../../games/cabinet";
import { cabinetOf } from "../../games/cabinets";
import type { Game } from "../../games/game";
import type { Profile } from "../../storage/profile";
import { LAST_RANK } from "../../storage/settings";

/** One difficulty serves all the games. A game that lacks the chosen rank, such as Custom, offers its first. */
export function chosenRank(game: Game, profile: Profile): Rank {
  const { ranks } = cabinetOf(game);
  return ranks.find(({ id }) => id === profile.get(LAST_RANK)) ?? (ranks[0] as Rank);
}
