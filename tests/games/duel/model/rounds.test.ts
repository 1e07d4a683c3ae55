import { expect, test } from "vitest";
import { duel } from "#games/duel/game";
import { INVULNERABLE, newGame, ofType, press, release, run, runUntil, tap } from "../../../play";
import {
  doom,
  FIRST_ROWS,
  fight,
  fightWithoutShips,
  livesOf,
  QUIET,
  rowsOf,
  scoresOf,
  standardWith,
} from "./match";

test("a round counts down from three, while ships may move but nothing fires", () => {
  const model = newGame(duel);
  const events = run(model, 127, [press("fire"), press("left")]);

  expect(events.map(({ type, amount }) => amount ?? type)).toEqual([3, 2, 1, "fight"]);
  expect(model.getStatus().player.x).toBeLessThan(320);
  expect(ofType(model.step(), "shot")[0]).toMatchObject({ seat: 0 });
});

test.each([
  [0, [2, 3]],
  [1, [3, 2]],
])("an enemy's blast costs seat %i a life", (seat, lives) => {
  const model = fight(QUIET);
  doom(model, seat);
  model.step();
  expect(livesOf(model)).toEqual(lives);
});

test("a lost life clears the blasts, recentres the ships and resets the grid, but the hits stay", () => {
  const model = fight({ fire: [0, 0] });
  run(model, 100, [press("fire", 0), press("left", 0), press("fire", 1), press("right", 1)]);
  model.step([release("left", 0), release("right", 1)]);
  const { hits } = model.state;
  const scores = scoresOf(model);
  expect(hits).toBeGreaterThan(2);

  doom(model, 1);
  model.step();
  expect(model.getStatus().bullets).toBe(0);

  runUntil(model, "count");
  expect(model.state.ships.map(({ x }) => x)).toEqual([320, 320]);
  expect(rowsOf(model)).toEqual(FIRST_ROWS);
  expect(model.state).toMatchObject({ hits, round: 2, grid: { x: 320 } });
  expect(scoresOf(model)).toEqual(scores);
});

test("ships move before blasts strike them, so a last-moment dodge counts", () => {
  const lives = [[], [press("left")]].map((actions) => {
    const model = fight(QUIET);
    doom(model, 0, 11.5);
    run(model, 5, actions);
    return model.getStatus().lives;
  });
  expect(lives).toEqual([2, 3]);
});

test("blasts strike ships before enemies, so no flip lands in the tick that a life is lost", () => {
  const untouched = fight(QUIET);
  untouched.step(tap("fire"));
  runUntil(untouched, "flip");

  const model = fight(QUIET);
  run(model, untouched.state.tick - model.state.tick - 1, tap("fire"));
  doom(model, 1);
  expect(model.step().map(({ type }) => type)).toEqual(["ship-lost"]);
});

test("the grid marches, then swaps, then fires", () => {
  const model = fightWithoutShips({ swaps: 1, fire: [1, 1] });
  const orders = Array.from({ length: 600 }, () =>
    model
      .step()
      .map(({ type }) => type)
      .filter((type) => type !== "spent"),
  );
  expect(orders).toContainEqual(["march", "swap", "swap", "enemy-shot"]);
});

test.each([0, 1])("there is no winner until seat %i has lost its last life", (seat) => {
  const model = fight(QUIET);
  for (let life = 0; life < 2; life++) {
    doom(model, seat);
    runUntil(model, "fight");
    expect(model.checkWinner()).toBeNull();
  }

  doom(model, seat);
  model.step();
  expect(model.checkWinner()).toBe(1 - seat);
});

test("if both lose their last life in one tick, each gets one more", () => {
  const model = fight({ ...QUIET, lives: 1 });
  doom(model, 0);
  doom(model, 1);

  expect(ofType(model.step(), "sudden-death")).toHaveLength(1);
  expect(livesOf(model)).toEqual([1, 1]);
  expect(model.checkWinner()).toBeNull();
});

test("if both are struck but only one was on its last life, the other wins", () => {
  const model = fight({ ...QUIET, lives: 2 });
  doom(model, 0);
  runUntil(model, "fight");
  doom(model, 0);
  doom(model, 1);
  model.step();

  expect(model.checkWinner()).toBe(1);
});

test("a reload restarts the round on the same chance, unranked", () => {
  const model = fightWithoutShips();
  const first = run(model, 400);

  model.reload(standardWith({}));
  runUntil(model, "fight");
  expect(run(model, 400)).toEqual(first);
  expect(model.state.unranked).not.toBeNull();
});

test("a reload takes up the edited grid and lives, less those already lost", () => {
  const model = fight(QUIET);
  doom(model, 0);
  model.step();
  model.reload(standardWith({ lives: 5, rows: [[0], [1]] }));

  expect(livesOf(model)).toEqual([4, 5]);
  expect(model.state.grid.enemies).toHaveLength(2);
});

test("the debug aids shield the bottom ship and place it within the field", () => {
  const model = fight(QUIET);
  model.step([INVULNERABLE, { type: "place", x: 0, y: 0 }]);
  doom(model, 0);
  run(model, 5);

  expect(model.getStatus()).toMatchObject({ lives: 3, player: { x: 107, y: 340 } });
  expect(duel.mode.inspect(model.state).bodies).toHaveLength(80);
});

test.each([0, 1])("a blast that shaves seat %i is one close call, and one further off is none", (seat) => {
  const callsAt = (offset) => {
    const model = fight(QUIET);
    doom(model, seat, offset);
    return ofType(run(model, 20), "close-call").map((event) => event.seat);
  };
  expect([16, 24].map(callsAt)).toEqual([[seat], []]);
});

test.each([
  [[0], [1]],
  [[0, 1], []],
])("when seats %j lose a last life, the match is won by %j", (losers, winners) => {
  const model = fight({ ...QUIET, lives: 1 });
  for (const seat of losers) doom(model, seat);
  expect(ofType(model.step(), "match-won").map(({ seat }) => seat)).toEqual(winners);
});
