import { expect, test } from "vitest";
import { ofType, press, run, runUntil, tap } from "../../../play";
import { alliesOf, fight, livesOf, QUIET, rowsOf, scoresOf } from "./match";

const middleColumn = (model) =>
  rowsOf(model)
    .map((row) => row[6])
    .join("");

test.each([
  [0, "vv^^^^", [40, 38]],
  [1, "vvvv^^", [38, 40]],
])("seat %i's blast passes through its allies and flips the first hostile", (seat, column, allies) => {
  const model = fight(QUIET);
  run(model, 50, tap("fire", seat));

  expect(middleColumn(model)).toBe(column);
  expect(alliesOf(model)).toEqual(allies);
  expect(model.state.hits).toBe(1);
  expect(model.getStatus().bullets).toBe(0);
});

test("a flipped enemy folds away in its old colour, and opens in its new one", () => {
  const model = fight(QUIET);
  model.step(tap("fire"));
  const { x, y } = runUntil(model, "flip");
  const after = (ticks) => {
    run(model, ticks);
    return model.getSprites().sprites.find((sprite) => sprite.x === x && sprite.y === y);
  };

  expect(after(0)).toMatchObject({ sheet: "duel/ally-top", flash: true });
  expect(after(7).scaleY).toBeLessThan(0.4);
  const { sheet, flash = false, scaleY = 1 } = after(8);
  expect([sheet, flash, scaleY]).toEqual(["duel/ally-bottom", false, 1]);
});

test("a flipped enemy fires at the other player", () => {
  const model = fight({ swaps: 0, fire: [1, 1], rows: [[0]] });
  run(model, 1, tap("fire"));
  runUntil(model, "enemy-shot");
  expect(model.state.enemyBlasts.vy[0]).toBeLessThan(0);
});

test("a blast down a column of allies costs the rival a life", () => {
  const model = fight({ ...QUIET, rows: [[0, 1, 0]] });
  run(model, 66, tap("fire"));
  expect(livesOf(model)).toEqual([3, 2]);
});

test.each([
  [0, 10],
  [49, 10],
  [50, 20],
  [100, 30],
  [150, 40],
  [200, 50],
  [249, 50],
  [250, 60],
  [399, 60],
  [400, 0],
  [900, 0],
])("after %i hits, a flip scores %i", (hits, points) => {
  const model = fight(QUIET);
  model.state.hits = hits;
  run(model, 50, tap("fire", 1));

  expect(scoresOf(model)).toEqual([0, points]);
  expect(model.state.hits).toBe(hits + 1);
});

test("two flips in one tick score alike, even across a quickening", () => {
  const model = fight(QUIET);
  model.state.hits = 49;
  const events = run(model, 50, [...tap("fire", 0), ...tap("fire", 1)]);

  expect(scoresOf(model)).toEqual([10, 10]);
  expect(ofType(events, "quicken")).toMatchObject([{ amount: 2 }]);
});

test("when both blasts reach one enemy together, it flips once, whichever way it faced", () => {
  for (const faces of [0, 1]) {
    const model = fight({ ...QUIET, rows: [[faces]] });
    model.step([press("fire", 0), press("fire", 1)]);
    runUntil(model, "flip");

    expect(model.state.hits).toBe(1);
    expect(model.state.grid.enemies[0].faces).toBe(1 - faces);
  }
});

test("blasts land before the march, on the enemy where the player saw it", () => {
  const model = fight(QUIET);
  model.step(tap("fire"));
  const firedAt = model.state.tick;
  runUntil(model, "flip");
  const flight = model.state.tick - firedAt;

  const timed = fight(QUIET);
  run(timed, 59 - flight);
  run(timed, flight, tap("fire"));
  expect(timed.step()).toMatchObject([
    { type: "flip", x: 320 },
    { type: "march", x: 330 },
  ]);
});
