import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { GameplayModel } from "#engine/model/gameplay-model";
import { History } from "#engine/model/history";
import { seconds } from "#engine/model/units";
import { playOut } from "#games/game";
import { invaders } from "#games/invaders/game";
import { presentation } from "#games/invaders/presentation";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";
import { findGame, GAMES } from "#games/registry";
import { press, run, tap } from "../play";

await loadGames();

test("going on from a win announces the next wave, once", () => {
  const match = Match.start({ game: invaders, preset: presentation.presets[0] }, {});
  match.model.state.winner = 0;

  match.goOn();
  expect(match.isOver).toBe(false);
  expect(match.advance(0).map(({ type }) => type)).toContainEqual(expect.stringContaining("wave"));
  expect(match.advance(0)).toEqual([]);
});

/** The first seconds of a game, with a direction held throughout. */
function played(game, changes = {}) {
  const match = Match.start({ game, preset: presentationOf(game).presets[0], seed: "1", ...changes }, {});
  run(match.model, 400, [...tap("fire"), press("left")]);
  return match;
}

test.each(GAMES)("a replay of $id leads to the same end from wherever it is wound to", (game) => {
  const match = played(game);
  const replay = match.replay();
  expect(replay.model.state.tick).toBe(0);

  for (const tick of [300, 20]) {
    replay.seek(tick);
    run(replay.model, 400 - tick);
    expect(replay.model.hash()).toBe(match.model.hash());
  }
});

test("the replay of a run that restarted from a stage begins at that stage", () => {
  const { request, model } = played(invaders);
  const [setup, levels] = [model.state.setup, levelsOf(invaders)];
  const origin = { ...model.history.stageStarts[0], tick: 5000, score: 700 };
  const history = new History({ mode: invaders.mode, setup, levels, origin });
  const match = new Match(request, new GameplayModel(invaders.mode, setup, levels, history), levels);
  run(match.model, 100, [press("fire")]);

  const replay = match.replay();
  expect(replay.model.state.tick).toBe(5000);
  run(replay.model, 100);
  expect(replay.model.hash()).toBe(match.model.hash());
});

test.each(GAMES)("taking over $id stores nothing, and leaves the original as it was", (game) => {
  const match = played(game, { autopilot: true });
  const before = [match.model.hash(), structuredClone(match.model.recording)];

  const taken = match.takeOver(200);
  expect(taken.model.hash()).toBe(match.model.seek(200).hash());
  run(taken.model, 100, [press("right")]);

  expect(taken.people).toBeGreaterThan(0);
  expect(taken.unstored).toBe("You took over in mid-run");
  expect(taken.takeOver(250).takenFrom).toBe(match);
  expect([match.model.hash(), match.model.recording]).toEqual(before);
});

test("after a take-over the computer plays on, and its win is not tallied", () => {
  const duel = findGame("duel");
  const preset = presentationOf(duel).presets.findLast(({ options }) => options?.players !== 2);
  const match = played(duel, { preset });
  const taken = match.takeOver(200);

  playOut(taken.model, seconds(600));
  const laterActions = [...taken.model.recording].flatMap(([tick, actions]) => (tick > 400 ? actions : []));
  expect(new Set(laterActions.map(({ seat }) => seat))).toEqual(new Set([1]));

  expect(taken.isOver).toBe(true);
  taken.countWin();
  expect(match.series.tally).toEqual([0, 0]);
});

test("trying again begins ten seconds before the last death, or else at the start", () => {
  const match = played(invaders);
  expect(match.tickBeforeDefeat).toBe(0);

  playOut(match.model, seconds(600));
  expect(match.tickBeforeDefeat).toBe(match.model.history.lifeLosses.at(-1) - seconds(10));
});
