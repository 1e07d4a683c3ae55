import { expect, test } from "vitest";
import { enemyArrows } from "../../../src/render/bullet-hell/arrows";
import { addDummy, openSpace } from "../../model/modes/bullet-hell/runs";

test("arrows at the screen's edge point to enemies off it, asleep or not, nearest first", () => {
  const model = openSpace({}, "size 30 30\nenemy dart 1");
  addDummy(model, "dart", 100, 0);
  addDummy(model, "dart", 3000, 0);
  addDummy(model, "dart", 0, -400);

  expect(enemyArrows(model.state)).toEqual([
    { x: 320, y: 8, angle: -Math.PI / 2, range: 400 },
    { x: 632, y: 180, angle: 0, range: 3000 },
  ]);
});
