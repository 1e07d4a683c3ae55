import type { Seat } from "#engine/model/actions";
import type { Match } from "#games/match";
import { scoreOf, versusOf } from "#games/score-record";
import { nameAt, SEAT_NAMES } from "#games/seat-names";
import { reasonOf } from "#storage/key-value-store";
import { cleanNickname, givenNickname, NO_NAME } from "#storage/nickname";
import type { Score } from "#storage/records";
import { NICKNAME } from "#storage/settings";
import type { Services } from "./services";
import { tryStorage } from "./try-storage";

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

/** Of two people, a score has the winner's name, or both if they are partners. */
export function nameFor(match: Match, { profile }: Services): string {
  if (match.people < 2) return cleanNickname(profile.get(NICKNAME));

  const seats: readonly Seat[] = match.request.game.isCooperative ? [0, 1] : [match.leadingSeat];
  return seats.map((seat) => cleanNickname(nameAt(match, seat))).join(" & ");
}

/** The nickname last given by whoever the score belongs to, if any. Of two people, each has their own. */
export function knownName(match: Match, { profile }: Services): string {
  return match.people === 2 ? match.series.nicknames[match.leadingSeat] : profile.get(NICKNAME);
}

/** Renames a lone player's score, and remembers the name for their next. An emptied field keeps the `known` one. */
export function sign(score: Score, typed: string, known: string, match: Match, services: Services): void {
  const given = givenNickname(typed);
  services.set(NICKNAME, given || known);
  enter(services, match, { ...score, name: given || NO_NAME });
}

/** Renames one of two people, in their score and for their next games. */
export function signSeat(score: Score, typed: string, seat: Seat, match: Match, services: Services): void {
  const given = givenNickname(typed);
  match.series.nicknames[seat] = given;
  services.set(SEAT_NAMES[seat], given);
  enter(services, match, { ...score, name: nameFor(match, services), versus: versusOf(match) });
}

/** Makes a score the arcade's latest entry, and stores it. `earlier` is the same game's, from before it went on. */
function enter(services: Services, match: Match, score: Score, earlier?: Score): void {
  const saving = earlier ? services.scores.saveOver(earlier, score) : services.scores.save(score);
  match.row = score;
  services.entry = { match, score, saving: saving.then(() => null, reasonOf) };
}
