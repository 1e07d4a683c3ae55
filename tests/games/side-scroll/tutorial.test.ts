import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { sideScroll } from "#games/side-scroll/game";
import { PICKUPS } from "#games/side-scroll/model/things/pickups";
import { drawSignText } from "#games/side-scroll/view/signs";
import { newGame, run } from "../../play";

test("no pickup covers the words of a sign in the tutorial", () => {
  const things = [...new Set(levelsOf(sideScroll).get("tutorial").stretches.flat())];
  const model = newGame(sideScroll, { level: "tutorial" });
  const covering = [];

  for (const sign of things.filter(({ name }) => name === "sign")) {
    const panel = (left, top, width, height) => {
      const covers = ({ name, x, y }) =>
        name in PICKUPS && x + 8 > left && x - 8 < left + width && y > top && y - 20 < top + height;
      covering.push([sign.id, ...things.filter(covers).map(({ id }) => id)]);
    };
    run(model, 1, [{ type: "place", x: sign.x, y: sign.y }]);
    const context = { camera: { x: sign.x - 320, y: 0 }, bindingOf: () => "Space" };
    drawSignText({ width: 640, panel, rect() {}, text() {} }, model.state, context);
  }
  expect(covering.length).toBeGreaterThan(10);
  expect(covering.filter((ids) => ids.length > 1)).toEqual([]);
});
