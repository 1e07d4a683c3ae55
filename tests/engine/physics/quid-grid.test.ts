import fc from "fast-check";
import { expect, test } from "vitest";
import { compound, touches } from "#engine/physics/collider";
import { QuidGrid, quidAt, quidsApart } from "#engine/physics/quid-grid";
import { clamp, contains, distance } from "#engine/physics/vector";

const layout = { columns: 6, rows: 5, quidWidth: 100, quidHeight: 60 };

/** Half of all places lie on a QUID's border or within a few pixels of one. */
const coordinate = (size, count) =>
  fc.oneof(
    fc.integer({ min: 0, max: size * count }),
    fc
      .tuple(fc.integer({ min: 0, max: count }), fc.integer({ min: -3, max: 3 }))
      .map(([n, by]) => n * size + by),
  );
const place = fc.record({ x: coordinate(100, 6), y: coordinate(60, 5) });
const offset = fc.integer({ min: -25, max: 25 });
const circles = fc.array(fc.tuple(offset, offset, fc.integer({ min: 1, max: 20 })), {
  minLength: 1,
  maxLength: 3,
});
const body = fc
  .tuple(place, circles, fc.integer({ min: 0, max: 62 }))
  .map(([at, parts, turn]) => ({ ...at, shape: compound(...parts), rotation: turn / 10 }));
const bodies = fc.array(body, { maxLength: 40, size: "max" });

function gridOf(all) {
  const grid = new QuidGrid(layout);
  for (const one of all) grid.add(one);
  return grid;
}

const indices = (found, all) => found.map((one) => all.indexOf(one)).sort();

test("collisions found through the QUIDs match brute force, on borders too and after moves", () => {
  fc.assert(
    fc.property(bodies, fc.array(place, { maxLength: 20 }), body, (all, moves, probe) => {
      const grid = gridOf(all);
      for (const [index, to] of moves.slice(0, all.length).entries()) grid.move(all[index], to);

      const hits = (among) =>
        indices(
          among.filter((one) => touches(one, probe)),
          all,
        );
      expect(hits(grid.near({ ...probe, radius: probe.shape.reach }))).toEqual(hits(all));
      expect(grid.count).toBe(all.length);
    }),
    { numRuns: 400 },
  );
});

test("the bodies around a point are those in its QUID and the eight beside it", () => {
  fc.assert(
    fc.property(bodies, place, (all, point) => {
      const inNine = all.filter((one) => quidsApart(quidAt(layout, one), quidAt(layout, point)) <= 1);
      expect(indices(gridOf(all).around(point), all)).toEqual(indices(inNine, all));
    }),
  );
});

test("the nearest bodies match brute force, however few and far they are", () => {
  fc.assert(
    fc.property(bodies, place, fc.integer({ min: 1, max: 8 }), (all, point, count) => {
      const ranges = (found) => found.map((one) => distance(one, point));
      const expected = ranges(all)
        .sort((a, b) => a - b)
        .slice(0, count);
      expect(ranges(gridOf(all).nearest(point, count))).toEqual(expected);
    }),
  );
});

test("the bodies within a box are those whose centre it contains, even if it hangs over the map's edge", () => {
  const side = fc.integer({ min: 0, max: 300 });
  fc.assert(
    fc.property(bodies, place, side, side, (all, { x, y }, width, height) => {
      const box = { x: x - 50, y: y - 50, width, height };
      const inside = all.filter((one) => contains(box, one.x, one.y));
      expect(indices(gridOf(all).within(box), all)).toEqual(indices(inside, all));
    }),
  );
});

test("every body that touches a box is found across it, whichever QUID it is filed in", () => {
  const side = fc.integer({ min: 0, max: 200 });
  fc.assert(
    fc.property(bodies, place, side, side, (all, { x, y }, width, height) => {
      const nearestPoint = (one) => ({ x: clamp(one.x, x, x + width), y: clamp(one.y, y, y + height) });
      const touching = all.filter((one) => distance(one, nearestPoint(one)) < one.shape.reach);
      const found = gridOf(all).across({ x, y, width, height });

      expect(indices(found, all)).toEqual(expect.arrayContaining(indices(touching, all)));
      expect(found.filter((one) => distance(one, nearestPoint(one)) > 1.5 * one.shape.reach)).toEqual([]);
    }),
  );
});
