import fc from "fast-check";
import { expect, test } from "vitest";
import { ClearanceMap } from "../../src/physics/clearance-map";
import { distance } from "../../src/physics/vector";

const SIDE = 96;
const CORNER = { x: 1000, y: -50 };
const between = (min, max) => fc.integer({ min: min * 16, max: max * 16 }).map((steps) => steps / 16);
const circle = fc.record({ x: between(980, 1116), y: between(-70, 66), radius: between(1, 20) });
const body = fc.record({ x: between(0, SIDE - 1), y: between(0, SIDE - 1), reach: between(0, 14) });

test("every circle within a body's reach is offered to it, however many there are", () => {
  const map = new ClearanceMap(SIDE, SIDE);

  fc.assert(
    fc.property(fc.array(circle, { maxLength: 80, size: "max" }), body, (circles, { x, y, reach }) => {
      map.measure(CORNER, circles);
      const cell = map.cellAt(x, y);
      const offered = [];
      if (!map.isClear(cell, reach)) map.someNear(cell, reach, (near) => offered.push(near) < 0);

      const at = { x: CORNER.x + x, y: CORNER.y + y };
      const touched = circles.filter((each) => distance(each, at) <= each.radius + reach);
      expect(offered).toEqual(expect.arrayContaining(touched));
    }),
    { numRuns: 1000 },
  );
});

test("a body far from every circle is clear, and one beside a circle is offered only that one", () => {
  const map = new ClearanceMap(SIDE, SIDE);
  const circles = [10, 80].map((x) => ({ x, y: 10, radius: 4 }));
  map.measure({ x: 0, y: 0 }, circles);

  expect(map.isClear(map.cellAt(45, 60), 5)).toBe(true);
  expect(circles.map((wanted) => map.someNear(map.cellAt(75, 10), 5, (near) => near === wanted))).toEqual([
    false,
    true,
  ]);
});
