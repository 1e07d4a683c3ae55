import fc from "fast-check";
import { expect, test } from "vitest";
import { MISS, sweepCircle } from "#engine/physics/collider";
import { distance } from "#engine/physics/vector";
import { isInView } from "#games/bullet-hell/model/camera";
import { gridOf } from "#games/bullet-hell/model/onslaught/horde";
import { HORDE_KINDS } from "#games/bullet-hell/model/onslaught/horde-kinds";
import { HordeTargets } from "#games/bullet-hell/model/onslaught/horde-targets";
import { beside } from "../model/runs";
import { addToHorde, emptyField } from "./fields";

const within = (reach) =>
  fc.integer({ min: -4 * reach, max: 4 * reach }).map((quarters) => quarters / 4 + 0.01);
/** Most are close together, and some far beyond the grid. */
const PLACE = fc.oneof({ arbitrary: within(60), weight: 5 }, { arbitrary: within(2000), weight: 1 });
const CROWD = fc.array(
  fc.tuple(fc.constantFrom(...HORDE_KINDS.map(({ name }) => name)), PLACE, PLACE, fc.boolean()),
  {
    maxLength: 80,
    size: "max",
  },
);

const model = emptyField();
const { horde } = model.state.onslaught;

/** Returns the living, as circles with their rows. */
function fill(crowd) {
  horde.clear();
  addToHorde(model, "gnat", 0, 0);
  for (const [name, dx, dy, isAlive] of crowd) {
    addToHorde(model, name, dx, dy);
    if (!isAlive) horde.extra.health[horde.count - 1] = 0;
  }
  const all = Array.from({ length: horde.count }, (_, row) => ({ ...horde.circleOf(row), row }));
  return all.filter(({ row }) => horde.extra.health[row] > 0);
}

test("the grid finds just the living enemies that a circle touches", () => {
  fc.assert(
    fc.property(CROWD, PLACE, PLACE, fc.integer({ min: 0, max: 90 }), (crowd, dx, dy, radius) => {
      const circle = { ...beside(model, dx + 0.1, dy), radius };
      const touched = fill(crowd).filter((enemy) => distance(enemy, circle) < enemy.radius + radius);
      expect(new Set(gridOf(horde).within(circle))).toEqual(new Set(touched.map(({ row }) => row)));
    }),
  );
});

test("a shot of any speed meets the first enemy on its path", () => {
  fc.assert(
    fc.property(CROWD, within(60), within(60), within(50), within(50), (crowd, x, y, dx, dy) => {
      const path = { ...beside(model, x + 0.1, y), dx, dy, radius: 3 };
      const first = Math.min(
        ...fill(crowd).map((enemy) => sweepCircle(path, enemy.x, enemy.y, enemy.radius)),
      );
      const targets = new HordeTargets(model.state, model.state.onslaught);

      expect(targets.firstAlong(path, 0) !== null).toBe(first !== MISS);
      expect(targets.contact).toBe(first);
    }),
  );
});

test("a weapon that seeks finds the nearest enemy in view and in range", () => {
  fc.assert(
    fc.property(CROWD, within(150), within(150), fc.integer({ min: 1, max: 300 }), (crowd, dx, dy, range) => {
      const point = beside(model, dx + 0.1, dy);
      const gapTo = (enemy) => distance(enemy, point) - enemy.radius;
      const seen = fill(crowd).filter((enemy) => isInView(model.state, enemy) && gapTo(enemy) < range);
      const found = new HordeTargets(model.state, model.state.onslaught).nearest(point, range);

      expect(found ? gapTo(horde.circleOf(found.row)) : MISS).toBe(Math.min(...seen.map(gapTo)));
    }),
  );
});
