import { expect, test } from "vitest";
import { run, tap } from "../../../play";
import { alliesOf, FIRST_ROWS, fight, QUIET, rowsOf } from "./match";

test.each([
  ["face-down", [0, 78]],
  ["face-up", [78, 0]],
])("the %s cheat turns every enemy, for no points", (cheat, allies) => {
  const model = fight(QUIET);
  model.step(tap(cheat));

  expect(alliesOf(model)).toEqual(allies);
  expect(model.getStatus().score).toBe(0);
});

test("the reset cheat gives every place its first facing, even after swaps", () => {
  const model = fight({ fire: [0, 0] });
  run(model, 300, tap("fire"));
  expect(rowsOf(model)).not.toEqual(FIRST_ROWS);

  model.step(tap("reset-grid"));
  expect(rowsOf(model)).toEqual(FIRST_ROWS);
});

test.each(["face-down", "reset-grid", "face-up"])(
  "a match with the %s cheat says so, and is not ranked",
  (cheat) => {
    const model = fight(QUIET);
    expect(model.state).toMatchObject({ cheated: false, unranked: null });

    model.step(tap(cheat));
    expect(model.state).toMatchObject({ cheated: true, unranked: "A cheat was used" });
  },
);
