import { expect, test } from "vitest";
import { packPath } from "#games/ghost-path";
import { sideScroll } from "#games/side-scroll/game";
import { ghostView } from "#games/side-scroll/ghost/view";
import { newGame, run } from "../../../play";

const samples = Array.from({ length: 600 }, (_, tick) => ({ x: 100 + 2 * tick, y: 200, pose: 0 }));
const ghost = { level: "tutorial", ticks: 599, isFinished: true, splits: [], path: packPath(samples, 1) };
const view = ghostView([{ ghost, label: "Best" }], []);

function drawn(layer, { state }, lag = 0) {
  const calls = [];
  const note = (what, x) => calls.push([what, x]);
  const painter = { width: 640, height: 360, sprite: note, text: note, rect: () => {} };
  view[layer](painter, state, { lag, camera: { x: 0, y: 0 } });
  return calls;
}

test("a ghost runs between ticks, is marked once it is off screen, and can be turned off in mid-game", () => {
  const model = newGame(sideScroll, { level: "tutorial" });
  run(model, 100);
  expect(drawn("pickups", model, 0.5)).toContainEqual(["astronaut/run", 299]);
  expect(drawn("hud", model)).toEqual([]);

  run(model, 200);
  expect(drawn("hud", model)).toEqual([["Best", expect.any(Number)]]);

  model.step([{ type: "option", id: "ghosts", value: false }]);
  expect([drawn("pickups", model), drawn("hud", model)]).toEqual([[], []]);
});
