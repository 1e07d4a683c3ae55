import fc from "fast-check";
import { expect, test } from "vitest";
import { MISS, sweepCircle } from "#engine/physics/collider";
import { distance } from "#engine/physics/vector";
import { isInView } from "#games/bullet-hell/model/camera";
import { burnHorde } from "#games/bullet-hell/model/onslaught/burning";
import { pushApart } from "#games/bullet-hell/model/onslaught/crowding";
import { gridOf } from "#games/bullet-hell/model/onslaught/horde";
import { HORDE_KINDS, HORDE_NAMES } from "#games/bullet-hell/model/onslaught/horde-kinds";
import { HordeTargets } from "#games/bullet-hell/model/onslaught/horde-targets";
import { MOTE } from "#games/bullet-hell/model/onslaught/onslaught";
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

test("each mote that touches the horde burns one enemy that it touches, wherever its last prey has gone", () => {
  const { motes } = model.state.onslaught;
  const MOTES = fc.array(fc.tuple(within(60), within(60), fc.nat(100)), { maxLength: 40, size: "max" });

  fc.assert(
    fc.property(CROWD, MOTES, (crowd, dust) => {
      const enemies = fill(crowd.map(([name, dx, dy]) => [name, dx, dy, true]));
      horde.extra.health.fill(100);
      motes.clear();
      for (const [dx, dy, prey] of dust) {
        const { x, y } = beside(model, dx + 0.1, dy);
        motes.extra.prey[motes.fire(MOTE, x, y, 0, 0)] = prey;
      }
      burnHorde(motes, horde, 1);

      const burns = enemies.map(() => 0);
      for (const mote of dust.keys()) {
        const touched = enemies.filter(
          (enemy) => distance(enemy, motes.circleOf(mote)) < enemy.radius + MOTE.radius,
        );
        if (touched.length === 0) continue;
        expect(touched.map(({ row }) => row)).toContain(motes.extra.prey[mote]);
        burns[motes.extra.prey[mote]]++;
      }
      expect(enemies.map(({ row }) => 100 - horde.extra.health[row])).toEqual(burns);
    }),
  );
});

test("two of the small fry that overlap give way to each other, and two that do not stay put", () => {
  const NAME = fc.constantFrom(...HORDE_NAMES);
  fc.assert(
    fc.property(
      NAME,
      NAME,
      within(60),
      within(60),
      within(16).filter((dx) => Math.abs(dx) > 1),
      within(16),
      (first, second, x, y, dx, dy) => {
        const [, one, other] = fill([
          [first, x + 100, y, true],
          [second, x + 100 + dx, y + dy, true],
        ]);
        const overlap = Math.max(0, one.radius + other.radius - distance(one, other));
        pushApart(horde);
        expect(distance(horde.circleOf(1), horde.circleOf(2)) - distance(one, other)).toBeCloseTo(
          overlap / 2,
          1,
        );
      },
    ),
    { numRuns: 500 },
  );
});
