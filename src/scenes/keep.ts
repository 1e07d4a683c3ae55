import type { Play } from "../games/play";
import { cleanNickname, NO_NAME } from "../storage/nickname";
import { FORMAT_VERSION, type Score } from "../storage/records";
import { NICKNAME } from "../storage/settings";
import { reasonOf } from "../storage/vault";
import { type Arcade, tryStorage } from "./arcade";

/** Stores milestones as they are reached. A slowed game reaches them, but sets no times. */
export function keepProgress(play: Play, { profile }: Arcade): void {
  if (play.unstored) return;

  for (const { id, ticks } of play.takeMilestones()) {
    const saving = profile.reach(play.order.game.id, { id, ticks: play.wasSlowed ? undefined : ticks });
    void tryStorage("Your progress was not saved", saving);
  }
}

/** Stores the score at once, under the last nickname, so that closing the tab at the prompt loses nothing. */
export function keepResult(play: Play, arcade: Arcade): void {
  const { model, order, series } = play;
  const winner = model.checkWinner();
  if (winner === 0 || winner === 1) series.tally[winner]++;

  const earlier = arcade.entry?.play === play ? arcade.entry.score : undefined;
  arcade.entry = null;
  if (play.unranked) return;

  const { score, livesLost } = model.getStatus();
  const result = play.cabinet.result(model.state);
  const record: Score = {
    version: FORMAT_VERSION,
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    mode: order.game.id,
    rank: order.rank.id,
    name: cleanNickname(knownName(play, arcade) || standInName(play)),
    score: Math.max(0, Math.round(result.score ?? score)),
    livesLost: result.livesLost ?? livesLost,
    ticks: model.state.tick,
    date: new Date().toISOString(),
    note: result.note ?? "",
  };
  enter(arcade, play, record, earlier);
}

/** The nickname last given by whoever the score belongs to, if any. Of two people, each has their own. */
export function knownName(play: Play, { profile }: Arcade): string {
  return play.people === 2 ? play.series.nicknames[play.leadingSeat] : profile.get(NICKNAME);
}

export function standInName({ people, cabinet, leadingSeat }: Play): string {
  return (people === 2 && cabinet.controls.seatNames?.[leadingSeat]) || NO_NAME;
}

/** Renames a stored score, and remembers the name for that player's next. */
export function sign(score: Score, typed: string, play: Play, arcade: Arcade): void {
  const given = typed.trim() && cleanNickname(typed);
  if (given && play.people === 2) play.series.nicknames[play.leadingSeat] = given;
  else if (given) arcade.set(NICKNAME, given);

  enter(arcade, play, { ...score, name: given || standInName(play) });
}

/** Makes a score the arcade's latest entry, and stores it. `earlier` is the same game's, from before it went on. */
function enter(arcade: Arcade, play: Play, score: Score, earlier?: Score): void {
  const saving = earlier ? arcade.scores.saveOver(earlier, score) : arcade.scores.save(score);
  arcade.entry = { play, score, saving: saving.then(() => null, reasonOf) };
}
