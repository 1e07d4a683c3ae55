import { expect, test } from "vitest";
import { NEWCOMER, PRACTISED, runOf } from "./runs";

test("the autopilot wins Rogue with only the pointer and the trigger", () => {
  const model = runOf({ difficulty: "rogue" });
  const used = [...model.recording.values()].flat().map((action) => action.control ?? action.type);

  expect(model.checkWinner()).toBe(0);
  expect(new Set(used)).toEqual(new Set(["point", "fire"]));
});

test("a newcomer's slow and unsteady hand wins Rogue", () => {
  expect(runOf({ difficulty: "rogue" }, NEWCOMER).checkWinner()).toBe(0);
});

test("the autopilot beats the Empress on Classic", () => {
  expect(runOf({ level: "wave-12", options: { singleLevel: true } }).checkWinner()).toBe(0);
});

test("with a person's reaction time, it keeps out of the Warden's beam", () => {
  const { state } = runOf(
    { difficulty: "rogue", level: "wave-6", options: { singleLevel: true } },
    PRACTISED,
  );
  expect([state.winner, state.report.wasHit]).toEqual([0, false]);
});

test("a slow reaction costs it the game on InHuman", () => {
  const setup = { difficulty: "inhuman", options: { singleLevel: true } };
  expect([0, 30].map((reaction) => runOf(setup, reaction).checkWinner())).toEqual([0, "enemy"]);
});
