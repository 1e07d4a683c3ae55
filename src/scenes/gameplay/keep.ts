import type { Play } from "../../games/play";
import { cleanNickname } from "../../storage/nickname";
import { FORMAT_VERSION, type Score } from "../../storage/records";
import { NICKNAME } from "../../storage/settings";
import { type Arcade, reasonOf, tryStorage } from "../arcade";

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
  const { model, order, tally } = play;
  const winner = model.checkWinner();
  play.tally = [tally[0] + Number(winner === 0), tally[1] + Number(winner === 1)];

  arcade.entry = null;
  if (play.unranked) return;

  const { score, livesLost } = model.getStatus();
  const result = play.cabinet.result(model.state);
  enter(arcade, {
    version: FORMAT_VERSION,
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    mode: order.game.id,
    rank: order.rank.id,
    name: cleanNickname(arcade.profile.get(NICKNAME)),
    score: Math.max(0, Math.round(result.score ?? score)),
    livesLost,
    ticks: model.state.tick,
    date: new Date().toISOString(),
    note: result.note ?? "",
  });
}

/** Makes a score the arcade's latest entry, and stores it. */
export function enter(arcade: Arcade, score: Score): void {
  arcade.entry = { score, saving: arcade.scores.save(score).then(() => null, reasonOf) };
}
