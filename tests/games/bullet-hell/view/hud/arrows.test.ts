import { expect, test } from "vitest";
import { enemyArrows } from "#games/bullet-hell/view/hud/arrows";
import { run } from "../../../../play";
import { addDummy, openSpace } from "../../model/runs";

function arrowsOf(model) {
  run(model, 10);
  return enemyArrows(model.state, model.state.hunt);
}

test("arrows at the screen's edge point to enemies off it, asleep or not, nearest first", () => {
  const model = openSpace({}, "size 30 30\nenemy dart 1");
  addDummy(model, "dart", 100, 0);
  addDummy(model, "dart", 3000, 0);
  addDummy(model, "dart", 0, -400);

  expect(arrowsOf(model)).toEqual([
    { x: 320, y: 8, angle: -Math.PI / 2, range: 400 },
    { x: 632, y: 180, angle: 0, range: 3000 },
  ]);
});

test("no arrow lies on the ship's status or on the minimap", () => {
  const model = openSpace({}, "size 30 30\nenemy dart 1");
  for (const dx of [-400, 400]) addDummy(model, "dart", dx, -225);
  expect(arrowsOf(model).map(({ y }) => y)).toEqual([96, 96]);
});
