import { expect, test } from "vitest";
import { Painter } from "#engine/render/painter";
import { drawHudBox } from "#games/bullet-hell/view/hud/box";

const BOX = { x: 10, y: 10, width: 80, height: 50 };

/** The alphas of a word and a gauge in the box, and of a word drawn after it. */
function alphasWithShipAt(ship) {
  const alphas = [];
  const record = ({ alpha }) => alphas.push(alpha);
  const painter = new Painter({ drawQuad: record, drawText: record }, { get: () => ({}) }, 640, 360);

  drawHudBox(painter, BOX, ship, () => {
    painter.text("Hull", 10, 10);
    painter.rect(50, 10, 30, 5, "white");
  });
  painter.text("Hint", 300, 10);
  return alphas.slice(-3);
}

test("the ship shows through the contents of a box that it is under, and nothing else fades", () => {
  expect(alphasWithShipAt({ x: 20, y: 20 })).toEqual([0.25, 0.25, 1]);
});

test("a box's contents are solid with the ship beside it", () => {
  expect(alphasWithShipAt({ x: 120, y: 20 })).toEqual([1, 1, 1]);
});
