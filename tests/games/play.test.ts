import { expect, test } from "vitest";
import { loadSprites } from "../../src/content/sprites";
import { cabinet } from "../../src/games/invaders/cabinet";
import { invaders } from "../../src/games/invaders/game";
import { Play } from "../../src/games/play";
import { Atlas } from "../../src/render/atlas";

test("going on from a win announces the next wave, once", () => {
  const play = Play.start(
    { game: invaders, rank: cabinet.ranks[0] },
    {},
    new Atlas(loadSprites().sheets, () => {}),
  );
  play.model.state.winner = 0;

  play.goOn();
  expect(play.isOver).toBe(false);
  expect(play.advance(0).map(({ type }) => type)).toContainEqual(expect.stringContaining("wave"));
  expect(play.advance(0)).toEqual([]);
});
