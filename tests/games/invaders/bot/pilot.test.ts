import { expect, test } from "vitest";
import { invaders } from "#games/invaders/game";
import { CANNON_HALF_WIDTH } from "#games/invaders/model/defence/cannon";
import { BEAM_RADIUS } from "#games/invaders/model/mothership/attacks";
import { gameWithReaction } from "../../../engine/bot/trials";
import { ofType } from "../../../play";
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

test.each(["wave-12", "wave-18", "wave-24"])(
  "the autopilot beats the mothership of %s on Classic",
  (level) => {
    expect(runOf({ level, options: { singleLevel: true } }).checkWinner()).toBe(0);
  },
);

test("with a person's reaction time, it keeps out of the Warden's beam", () => {
  const setup = { difficulty: "rogue", level: "wave-6", options: { singleLevel: true } };
  const model = gameWithReaction(invaders, setup, PRACTISED);
  const gaps = [];
  while (model.checkWinner() === null) {
    for (const { x } of ofType(model.step(), "beam-burned"))
      gaps.push(Math.abs(x - model.state.cannons[0].x));
  }

  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThan(BEAM_RADIUS + CANNON_HALF_WIDTH);
});

test("a slow reaction costs it the game on Original's InHuman", () => {
  const setup = { difficulty: "inhuman", options: { variant: "original", singleLevel: true } };
  expect([0, 30].map((reaction) => runOf(setup, reaction).checkWinner())).toEqual([0, "enemy"]);
});
