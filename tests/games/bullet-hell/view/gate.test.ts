import { expect, test, vi } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { drawSideGate } from "#games/bullet-hell/view/gate";
import { newGame } from "../../../play";

test("each line at the side gate has a plate, so that it can be read over a rock", () => {
  const { state } = newGame(bulletHell);
  const drawn = [];
  const painter = { ring: vi.fn(), rect: () => drawn.push("plate"), text: () => drawn.push("words") };

  drawSideGate(painter, state, state.hunt, { hud: true });
  expect(drawn).toEqual(["plate", "words", "plate", "words", "plate", "words"]);
});
