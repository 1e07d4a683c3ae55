import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsTouching, sweepCells } from "#engine/physics/cell-grid";
import { compound, disc, MISS, sweepBody, sweepPair, touches } from "#engine/physics/collider";

const RUNS = { numRuns: 1500 };
/** Cases this close to grazing may fall either way. */
const GRAZE = 0.02;
const SAMPLES = 4000;

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((count) => count / 10);
const circles = fc.array(fc.tuple(tenths(-15, 15), tenths(-15, 15), tenths(0.5, 8)), {
  minLength: 1,
  maxLength: 5,
});
const bodies = fc.record({
  x: tenths(-25, 25),
  y: tenths(-25, 25),
  rotation: tenths(-7, 7),
  shape: circles.map((list) => compound(...list)),
});
const sweeps = fc.record({
  x: tenths(-30, 30),
  y: tenths(-30, 30),
  dx: tenths(-50, 50),
  dy: tenths(-50, 50),
  radius: tenths(0.5, 6),
});
const grids = fc
  .array(fc.constantFrom(0, 0, 1), { minLength: 20, maxLength: 20 })
  .map((cells) => ({ x: -20, y: -14, cellSize: 7, columns: 5, rows: 4, cells: Uint8Array.from(cells) }));

function placed({ x, y, rotation, shape }) {
  return shape.circles.map((circle) => ({
    x: x + circle.x * Math.cos(rotation) - circle.y * Math.sin(rotation),
    y: y + circle.x * Math.sin(rotation) + circle.y * Math.cos(rotation),
    radius: circle.radius,
  }));
}

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius;

function gapToCell(grid, index, { x, y, radius }) {
  const centreX = grid.x + ((index % grid.columns) + 0.5) * grid.cellSize;
  const centreY = grid.y + (Math.floor(index / grid.columns) + 0.5) * grid.cellSize;
  const outside = (offset) => Math.max(0, Math.abs(offset) - grid.cellSize / 2);
  return Math.hypot(outside(x - centreX), outside(y - centreY)) - radius;
}

/** Walks the sweep in tiny steps: nothing is deeply touched before `fraction`, and something is touched there. */
function expectFirstContact(sweep, fraction, gapAt) {
  const at = (part) =>
    gapAt({ x: sweep.x + sweep.dx * part, y: sweep.y + sweep.dy * part, radius: sweep.radius });
  let least = Infinity;
  for (let step = 0; step <= SAMPLES && step / SAMPLES < fraction; step++)
    least = Math.min(least, at(step / SAMPLES));

  expect(least).toBeGreaterThan(-GRAZE);
  if (fraction !== MISS) expect(at(fraction)).toBeLessThan(GRAZE);
}

test("two turned bodies touch exactly when some pair of their circles does", () => {
  fc.assert(
    fc.property(bodies, bodies, (a, b) => {
      const least = Math.min(...placed(a).flatMap((own) => placed(b).map((other) => gap(own, other))));
      fc.pre(Math.abs(least) > GRAZE);
      expect(touches(a, b)).toBe(least < 0);
    }),
    RUNS,
  );
});

test("a sweep finds its first contact with a body, as a walk in tiny steps does", () => {
  fc.assert(
    fc.property(sweeps, bodies, (sweep, body) => {
      const own = placed(body);
      expectFirstContact(sweep, sweepBody(sweep, body), (circle) =>
        Math.min(...own.map((part) => gap(part, circle))),
      );
    }),
    { numRuns: 400 },
  );
});

test("a circle touches exactly the solid cells that it overlaps", () => {
  fc.assert(
    fc.property(grids, sweeps, (grid, circle) => {
      const solid = [...grid.cells.keys()].filter((index) => grid.cells[index]);
      fc.pre(solid.every((index) => Math.abs(gapToCell(grid, index, circle)) > GRAZE));
      expect(cellsTouching(grid, circle)).toEqual(
        solid.filter((index) => gapToCell(grid, index, circle) < 0),
      );
    }),
    RUNS,
  );
});

test("a sweep finds its first contact with a cell grid, as a walk in tiny steps does", () => {
  fc.assert(
    fc.property(grids, sweeps, (grid, sweep) => {
      const solid = [...grid.cells.keys()].filter((index) => grid.cells[index]);
      expectFirstContact(sweep, sweepCells(grid, sweep), (circle) =>
        Math.min(...solid.map((index) => gapToCell(grid, index, circle))),
      );
    }),
    { numRuns: 400 },
  );
});

test("a very fast bullet hits the thinnest target from every offset, point-blank included", () => {
  for (let y = 0; y <= 100; y += 0.25) {
    const bullet = { x: 0, y, dx: 0, dy: -100, radius: 0.5 };
    expect(sweepBody(bullet, { x: 0, y: 0, shape: disc(0.5) })).not.toBe(MISS);
    expect(
      sweepCells({ x: -0.5, y: 0, cellSize: 1, columns: 1, rows: 1, cells: Uint8Array.of(1) }, bullet),
    ).not.toBe(MISS);
  }
});

test("two bullets that would swap places in one tick meet halfway", () => {
  const up = { x: 0, y: 22, dx: 0, dy: -20, radius: 1 };
  expect(sweepPair(up, { x: 0, y: 0, dx: 0, dy: 20, radius: 1 })).toBe(0.5);
  expect(sweepPair(up, { x: 3, y: 0, dx: 0, dy: 20, radius: 1 })).toBe(MISS);
});
