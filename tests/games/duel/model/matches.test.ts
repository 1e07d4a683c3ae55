import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { continueRun, RunSaver } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { duel } from "#games/duel/game";
import { HOMES } from "#games/duel/model/ladder";
import { result } from "#games/duel/result";
import { autopilotGame, newGame, run, runUntil, tap } from "../../../play";
import { doom, livesOf } from "./match";

/** Matches of one life, so that one blow ends each. */
const newSet = (options = {}, seed = "1") =>
  newGame(duel, { seed, options: { players: 2, set: 3, sudden: "on", ...options } });

/** Plays on until the seat has lost a life. */
function lose(model, seat, actions = []) {
  runUntil(model, "fight");
  model.step(actions);
  doom(model, seat);
  model.step();
}

test("a set goes to the first to win three matches, each on another grid", () => {
  const model = newSet();
  const grids = new Set();
  const winners = [0, 1, 1, 0, 0].map((loser) => {
    lose(model, loser);
    grids.add(duel.levelInPlay(model.state)[0]);
    return model.checkWinner();
  });

  expect([winners, grids.size]).toEqual([[null, null, null, null, 1], 5]);
  expect(result(model.state).facts).toContainEqual(["Matches", "Cyan 2 : Amber 3"]);
});

test("a set starts on the chosen grid, and the seed orders the rest", () => {
  const [one, other] = ["1", "2"].map((seed) =>
    newGame(duel, { seed, level: "comet", options: { set: 5 } }).state.set.grids.map(([name]) => name),
  );
  expect([one[0], other[0]]).toEqual(["comet", "comet"]);
  expect(one).not.toEqual(other);
});

test("a set scores its points by the match", () => {
  const model = newSet({ set: 2 });
  for (const points of [100, 300]) {
    lose(model, 1);
    model.state.set.records.at(-1).points = [points, 20];
  }
  expect(result(model.state)).toMatchObject({ score: 220, scoreLabel: "Points a match" });
});

test("the scoreboard ignores the fight's last presses, and waits for both people", () => {
  const model = newSet();
  const phaseAfter = (seats) => {
    run(
      model,
      seconds(1.5),
      seats.flatMap((seat) => tap("fire", seat)),
    );
    return model.state.phase;
  };
  lose(model, 0);
  runUntil(model, "scoreboard");

  expect([[0, 1], [0], [1]].map(phaseAfter)).toEqual(["scoreboard", "scoreboard", "countdown"]);
  expect([livesOf(model), model.state.hits, model.state.round]).toEqual([[1, 1], 0, 1]);
});

test("a set with every variant continues at its very tick, or under other rules from its round's start", () => {
  const options = { set: 5, capsules: "on", ricochets: "on", walls: "on", sudden: "on", handicap: "cyan-2" };
  const model = autopilotGame(duel, { options });
  runUntil(model, "scoreboard", seconds(300));
  runUntil(model, "capsule");
  const saved = JSON.parse(JSON.stringify(new RunSaver(duel, model).save()));

  expect(atOnce(continueRun(duel, levelsOf(duel), saved)).model.hash()).toBe(model.hash());

  const { state } = atOnce(continueRun({ ...duel, rulesVersion: 99 }, levelsOf(duel), saved)).model;
  expect([state.set.match, state.set.records, state.level]).toEqual([
    1,
    model.state.set.records,
    model.state.level,
  ]);
});

test.each([
  ["a win", 1, [], [{ id: "ladder/pip" }]],
  ["a loss", 0, [], []],
  ["a win by a cheat", 1, tap("face-up"), []],
])("on the ladder, %s reaches what it should", (_, loser, actions, milestones) => {
  const model = newGame(duel, { options: { variant: "ladder" } });
  for (let life = 0; life < 3; life++) lose(model, loser, actions);
  expect([model.checkWinner(), model.state.milestones]).toEqual([1 - loser, milestones]);
});

test("every rival's grid exists", () => {
  expect(Object.values(HOMES).filter(({ grid }) => !levelsOf(duel).has(grid))).toEqual([]);
});
