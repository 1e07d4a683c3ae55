import type { Rank } from "../games/cabinet";
import { cabinetOf } from "../games/cabinets";
import type { Game } from "../games/game";
import { findGame, GAMES } from "../games/registry";
import type { Profile } from "../storage/profile";
import { LAST_GAME, LAST_RANK } from "../storage/settings";

export function lastGame(profile: Profile): Game {
  return findGame(profile.get(LAST_GAME)) ?? (GAMES[0] as Game);
}

/** One difficulty serves all the games. A game that lacks the chosen rank, such as Custom, offers its first. */
export function chosenRank(game: Game, profile: Profile): Rank {
  const { ranks } = cabinetOf(game);
  return ranks.find(({ id }) => id === profile.get(LAST_RANK)) ?? (ranks[0] as Rank);
}
