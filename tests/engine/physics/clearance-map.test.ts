import fc from "fast-check";
import { expect, test } from "vitest";
import { ClearanceMap } from "#engine/physics/clearance-map";
import { contains, distance } from "#engine/physics/vector";

const between = (min, max) => fc.integer({ min: min * 16, max: max * 16 }).map((steps) => steps / 16);
const nearby = { x: between(980, 1116), y: between(-70, 66) };
const box = fc.record({
  x: between(999, 1001),
  y: between(-51, -49),
  width: between(60, 96),
  height: between(60, 96),
});
const circles = fc.array(fc.record({ ...nearby, radius: between(1, 20) }), { maxLength: 80, size: "max" });
const points = fc.array(fc.record(nearby), { minLength: 30, maxLength: 30 });

function offeredTo(map, { x, y }) {
  return map.isClear(x, y) ? [] : map.circlesNear(x, y);
}

test("a body is offered just the circles within its reach, however many there are, whatever was measured before", () => {
  const map = new ClearanceMap();

  fc.assert(
    fc.property(box, circles, between(0, 20), points, (field, all, reach, bodies) => {
      map.measure(field, all, reach);
      for (const body of bodies.filter(({ x, y }) => contains(field, x, y))) {
        const touched = all.filter((circle) => distance(circle, body) <= circle.radius + reach);
        expect(new Set(offeredTo(map, body))).toEqual(new Set(touched));
      }
    }),
    { numRuns: 300 },
  );
});

test("no point outside the box is clear, however near or far", () => {
  const map = new ClearanceMap();
  const anywhere = fc.oneof(
    fc.record(nearby),
    fc.record({ x: between(-3000, 5000), y: between(-3000, 3000) }),
  );

  fc.assert(
    fc.property(box, fc.array(anywhere, { minLength: 50, maxLength: 50 }), (field, bodies) => {
      map.measure(field, [], 5);
      expect(bodies.filter(({ x, y }) => map.isClear(x, y) && !contains(field, x, y))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("a cell is clear again once its circle has gone", () => {
  const map = new ClearanceMap();
  const field = { x: 0, y: 0, width: 832, height: 552 };

  map.measure(field, [{ x: 828, y: 548, radius: 4 }], 5);
  expect([map.isClear(831, 551), map.isClear(0, 0)]).toEqual([false, true]);
  map.measure(field, [], 5);
  expect(map.isClear(831, 551)).toBe(true);
});
