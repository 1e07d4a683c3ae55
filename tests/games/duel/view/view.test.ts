import { expect, test } from "vitest";
import { targetOf } from "#games/duel/view/aim-guides";
import { verdict } from "#games/duel/view/announcements";
import { shortened } from "#games/duel/view/names";
import { pull } from "#games/duel/view/tug-of-war";
import { ofType, run, tap } from "../../../play";
import { doom, fight, QUIET } from "../model/match";

test("the sight marks the enemy that a blast then flips", () => {
  const model = fight(QUIET);
  const { x, y } = targetOf(model.state, model.state.ships[0]);
  expect(ofType(run(model, 40, tap("fire", 0)), "flip")).toMatchObject([{ x, y }]);
});

test("beside the grid the sight marks the rival if they are in line, and a hit there is called direct", () => {
  const model = fight(QUIET);
  const [bottom, top] = model.state.ships;
  bottom.x = 110;
  expect(targetOf(model.state, bottom)).toBeNull();
  top.x = 114;
  expect(targetOf(model.state, bottom)).toMatchObject({ x: 114, isRival: true });

  run(model, 70, tap("fire", 0));
  expect(verdict(model.state)).toMatchObject({
    title: "Round 1 goes to",
    headline: "Cyan",
    note: expect.stringContaining("direct"),
  });
  expect(top.wreck).toEqual({ by: "rival", lane: 110 });
});

test.each([
  [[0], { title: "The match goes to", headline: "Amber", note: "Amber's allies shot Cyan down" }],
  [[0, 1], { headline: "Both down", note: "One more life each" }],
])("when seats %j lose a last life, the verdict says what follows", (seats, result) => {
  const model = fight({ ...QUIET, lives: 1 });
  for (const seat of seats) doom(model, seat);
  model.step();
  expect(verdict(model.state)).toMatchObject(result);
});

test("the knot rests in the middle, moves plainly for one flip, and reaches the end with the whole grid", () => {
  const model = fight(QUIET);
  expect(pull(model.state.grid)).toBe(0);
  run(model, 40, tap("fire", 1));
  expect(pull(model.state.grid)).toBeGreaterThan(0.09);
  run(model, 1, tap("face-up", 0));
  expect(pull(model.state.grid)).toBe(-1);
});

test("the last flip that scores is announced, once", () => {
  const model = fight(QUIET);
  model.state.hits = 398;
  const told = [1, 2, 3].map(() => ofType(run(model, 45, tap("fire", 0)), "last-points").length);
  expect(told).toEqual([0, 1, 0]);
});

test.each([
  ["Ana", "Ana"],
  ["Bartholomew", "Barth."],
  ["李小龙李小龙", "李小."],
  ["👩‍🚀👩‍🚀👩‍🚀", "👩‍🚀."],
])("in the room of six glyphs, %s is shown as %s", (name, shown) => {
  expect(shortened(name, 6)).toBe(shown);
});
