import { expect, test } from "vitest";
import { sideScroll } from "#games/side-scroll/game";
import { travelOn } from "#games/side-scroll/model/campaign";
import { newGame } from "../../../play";

test("a seed gives a level the same beat, whatever was played before it", () => {
  const { state } = newGame(sideScroll);
  state.random.below(9);
  travelOn(state);

  const beatOnMars = (seed) => newGame(sideScroll, { level: "mars", seed }).state.firstBeat;
  expect(state.firstBeat).toBe(beatOnMars("1"));
  expect(state.firstBeat).not.toBe(beatOnMars("2"));
});
