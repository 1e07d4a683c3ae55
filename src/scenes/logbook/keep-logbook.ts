import type { GameEvent } from "#engine/model/world";
import { LogbookKeeper } from "#games/logbook-keeper";
import type { Match } from "#games/match";
import type { MatchFollower } from "../gameplay/match-follower";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { FeatNotice } from "./feat-notice";

/** Stores what a match adds to the Logbook, and announces each feat. */
export function keepLogbook(match: Match, { profile, audio }: Services, signal: AbortSignal): MatchFollower {
  const notice = new FeatNotice(match, audio, signal);
  let hasFailed = false;

  // In mid-game a failure is told of once. Storage goes on trying by itself.
  const keeper = new LogbookKeeper(match, profile, (write) => {
    write.catch(() => {
      if (!hasFailed) void tryStorage("Your Logbook was not saved", write);
      hasFailed = true;
    });
  });
  profile.onChange(() => keeper.reread(), signal);

  return (events: readonly GameEvent[]): void => notice.update(keeper.follow(events));
}
