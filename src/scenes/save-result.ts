import type { Seat } from "#engine/model/actions";
import type { Match } from "#games/match";
import { scoreOf } from "#games/score-record";
import { reasonOf } from "#storage/key-value-store";
import { cleanNickname, NO_NAME } from "#storage/nickname";
import type { Score } from "#storage/records";
import { NICKNAME } from "#storage/settings";
import { type Services, tryStorage } from "./services";

/** Stores milestones as they are reached. A slowed game reaches them, but sets no times. */
export function saveProgress(match: Match, { profile }: Services): void {
  if (match.unstored) return;

  for (const { id, ticks } of match.takeMilestones()) {
    // To start somewhere is not to reach it: an assist may have opened the way.
    if (id === match.request.level && ticks === undefined) continue;

    const saving = profile.reach(
      match.request.game.id,
      { id, ticks: match.wasSlowed ? undefined : ticks },
      match.request.preset.difficulty,
    );
    void tryStorage("Your progress was not saved", saving);
  }
}

/** Stores the score at once, under the last nickname, so that closing the tab at the prompt loses nothing. */
export function saveResult(match: Match, services: Services): void {
  const earlier = match.row;
  services.entry = null;
  if (match.unranked) return;

  const record = scoreOf(match, nameFor(match, services));
  // A game that went on after a win keeps one row, its best.
  enter(services, match, earlier && earlier.score > record.score ? earlier : record, earlier);
}

export function nameFor(match: Match, services: Services): string {
  return cleanNickname(knownName(match, services) || standInName(match));
}

/** The nickname last given by whoever the score belongs to, if any. Of two people, each has their own. */
export function knownName(match: Match, { profile }: Services): string {
  return match.people === 2 ? match.series.nicknames[match.leadingSeat] : profile.get(NICKNAME);
}

export function standInName(match: Match, seat: Seat = match.leadingSeat): string {
  return (match.people === 2 && match.presentation.controls.seatNames?.[seat]) || NO_NAME;
}

export function losingSeat({ leadingSeat }: Match): Seat {
  return leadingSeat === 0 ? 1 : 0;
}

/** Renames a stored score, and remembers the name for that player's next. An emptied field keeps the `known` one. */
export function sign(score: Score, typed: string, known: string, match: Match, services: Services): void {
  const given = typed.trim() && cleanNickname(typed);
  if (match.people === 2) match.series.nicknames[match.leadingSeat] = given || known;
  else services.set(NICKNAME, given || known);

  enter(services, match, { ...score, name: given || standInName(match) });
}

/** The same for the loser of a match for two. */
export function signLoser(
  score: Score,
  typed: string,
  known: string,
  match: Match,
  services: Services,
): void {
  const seat = losingSeat(match);
  const given = typed.trim() && cleanNickname(typed);
  match.series.nicknames[seat] = given || known;
  enter(services, match, { ...score, versus: { rival: given || standInName(match, seat), won: true } });
}

/** Makes a score the arcade's latest entry, and stores it. `earlier` is the same game's, from before it went on. */
function enter(services: Services, match: Match, score: Score, earlier?: Score): void {
  const saving = earlier ? services.scores.saveOver(earlier, score) : services.scores.save(score);
  match.row = score;
  services.entry = { match, score, saving: saving.then(() => null, reasonOf) };
}
