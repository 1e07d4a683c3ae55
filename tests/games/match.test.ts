import { expect, test } from "vitest";
import { invaders } from "#games/invaders/game";
import { presentation } from "#games/invaders/presentation";
import { Match } from "#games/match";

test("going on from a win announces the next wave, once", () => {
  const match = Match.start({ game: invaders, preset: presentation.presets[0] }, {});
  match.model.state.winner = 0;

  match.goOn();
  expect(match.isOver).toBe(false);
  expect(match.advance(0).map(({ type }) => type)).toContainEqual(expect.stringContaining("wave"));
  expect(match.advance(0)).toEqual([]);
});
