import fc from "fast-check";
import { expect, test } from "vitest";
import { touchesCircle } from "#engine/physics/collider";
import { distance } from "#engine/physics/vector";
import { HULL_RADIUS } from "#games/bullet-hell/model/player/ship";
import { countOf, press, release, run, tap } from "../../../play";
import {
  addAsteroid,
  addBullet,
  beside,
  fightAt,
  hitsIn,
  openSpace,
  pointAt,
  pointBeside,
  shootShip,
  stick,
} from "./runs";

function flown(actions, ticks = 60, model = openSpace()) {
  const from = beside(model, 0, 0);
  run(model, ticks, actions);
  return { x: model.state.ship.x - from.x, y: model.state.ship.y - from.y };
}

test("W thrusts along the nose and S against it", () => {
  expect(flown([press("up")]).y).toBeCloseTo(-161, -1);
  expect(flown([press("down")]).y).toBeCloseTo(121, -1);
  expect(flown([press("up")]).x).toBeCloseTo(0);
});

test("A and D turn the nose smoothly, on the spot, and leave the gun on the cursor", () => {
  const model = openSpace();
  const { ship } = model.state;
  run(model, 1, [pointBeside(model, 100, 0), press("right")]);
  const firstTurn = ship.turning;

  expect(flown([], 20, model)).toEqual({ x: 0, y: 0 });
  expect(ship.turning).toBeCloseTo(firstTurn * 5);
  expect(ship.heading).toBeCloseTo(-0.2, 1);
  expect(ship.aim).toBeCloseTo(0);
  expect(flown([release("right"), press("up")], 60, model).x).toBeGreaterThan(150);
});

test("the steering option makes the keys screen-relative in mid-flight, and no faster on a diagonal", () => {
  const byScreen = { type: "option", id: "steering", value: "screen" };
  const straight = flown([byScreen, press("left")]);
  const diagonal = flown([byScreen, press("left"), press("down")]);

  expect(straight).toEqual({ x: expect.closeTo(-161, -1), y: 0 });
  expect(distance(diagonal, { x: 0, y: 0 })).toBeCloseTo(-straight.x);
});

test("the left stick flies screen-relative, whatever the option", () => {
  expect(flown([stick("move", 1, 0)])).toEqual({ x: expect.closeTo(161, -1), y: 0 });
});

test("focus halves the speed", () => {
  expect(flown([press("up"), press("focus")]).y).toBeCloseTo(flown([press("up")]).y / 2);
});

test("the map's edge stops flight and knockback", () => {
  const model = openSpace();
  const { ship, space } = model.state;
  run(model, 120, [{ type: "place", x: space.width - 60, y: 500 }, stick("move", 1, 0)]);
  expect(ship.x).toBe(space.width - HULL_RADIUS);

  expect(hitsIn(shootShip(model))).toBe(1);
  run(model, 20);
  expect(ship.x).toBe(space.width - HULL_RADIUS);
});

test("an asteroid stops the ship, and its circles turn with it", () => {
  const model = openSpace();
  const spindle = addAsteroid(model, "spindle", 0, -36, 0.02);
  const hull = () => ({ ...beside(model, 0, 0), radius: HULL_RADIUS - 1.5 });
  const start = beside(model, 0, 0);

  for (let tick = 0; tick < 200; tick++) {
    model.step(tick === 120 ? [press("up")] : []);
    expect(touchesCircle(spindle, hull())).toBe(false);
    if (tick === 119) expect(distance(start, hull())).toBeGreaterThan(10);
  }
});

test("flying into a rock is one harmless bump, however long the ship leans on it", () => {
  const model = openSpace();
  addAsteroid(model, "boulder", 0, -120);
  const events = run(model, 70, [press("up")]);
  expect([countOf(events, "bump"), model.state.ship.hasShield]).toEqual([1, true]);
});

test("a teleport goes to the cursor, gives a moment of safety, and then must recharge", () => {
  const model = openSpace();
  const target = beside(model, 150, -80);
  run(model, 1, [pointAt(model, target), ...tap("teleport")]);
  expect(distance(model.state.ship, target)).toBeLessThan(1);

  addBullet(model, -6, 0, 6, 0);
  const events = run(model, 60, tap("teleport"));
  expect([hitsIn(events), countOf(events, "refused"), countOf(events, "teleport-in")]).toEqual([0, 1, 0]);
  expect(countOf(run(model, 36), "teleport-ready")).toBe(1);
  expect(countOf(run(model, 1, tap("teleport")), "teleport-in")).toBe(1);
});

test("a teleport pressed in the last 0.2 s of its recharge happens once, as soon as it can", () => {
  const model = openSpace();
  run(model, 90, [pointBeside(model, 60, 0), ...tap("teleport")]);
  const jumps = [run(model, 6, tap("teleport")), run(model, 1), run(model, 200)];
  expect(jumps.map((events) => countOf(events, "teleport-in"))).toEqual([0, 1, 0]);
});

test("under a still mouse the cursor travels with the camera", () => {
  const model = openSpace();
  const { ship, camera } = model.state;
  const before = camera.y;
  run(model, 90, [{ type: "point", seat: 0, x: 500, y: 100 }, press("up")]);
  const under = { x: camera.x + 500, y: camera.y + 100 };
  expect(camera.y).toBeLessThan(before - 200);

  run(model, 1, tap("teleport"));
  expect(distance(ship, under)).toBeLessThan(0.01);
});

test("the right stick aims and fires, and a teleport goes 120 pixels along it", () => {
  const model = openSpace();
  expect(countOf(run(model, 1, [stick("aim", 0, 0.5)]), "shot")).toBe(1);
  expect(flown(tap("teleport"), 1, model)).toEqual({ x: 0, y: 120 });
});

test("a teleport ends on the spot shown beforehand: the nearest that is free and inside the map", () => {
  const across = fc.integer({ min: -150, max: 60 });

  fc.assert(
    fc.property(fc.constantFrom("boulder", "elbow", "spindle", "clover"), across, across, (name, dx, dy) => {
      const model = openSpace();
      run(model, 60, [{ type: "place", x: 130, y: 130 }]);
      const rock = addAsteroid(model, name, -55, -55);
      const { ship, camera } = model.state;
      const pointer = pointBeside(model, dx, dy);
      const wanted = { x: camera.x + pointer.x, y: camera.y + pointer.y };
      run(model, 1, [pointer]);
      const shown = ship.landing ?? wanted;
      const isFree = ({ x, y }) =>
        Math.min(x, y) >= HULL_RADIUS && !touchesCircle(rock, { x, y, radius: HULL_RADIUS });

      run(model, 1, tap("teleport"));
      expect(distance(ship, shown)).toBeLessThan(1);
      expect(isFree(ship)).toBe(true);

      const spots = Array.from({ length: 2500 }, (_, n) => ({
        x: 9 + (n % 50) * 4,
        y: 9 + Math.floor(n / 50) * 4,
      }));
      const nearest = Math.min(...spots.filter(isFree).map((spot) => distance(spot, wanted)));
      expect(distance(ship, wanted)).toBeLessThan(nearest + 4);
    }),
    { numRuns: 60 },
  );
});

test("a teleport never ends inside a boss or its barriers", () => {
  const model = fightAt("hard-stare");
  const { ship, fight, space } = model.state;
  const [barrier] = space.solids.around(ship);

  for (const solid of [fight.boss, barrier]) {
    ship.teleportTimer = 0;
    run(model, 1, [pointAt(model, solid), ...tap("teleport")]);
    expect(distance(ship, solid)).toBeLessThan(60);
    expect(touchesCircle(solid, { ...ship, radius: HULL_RADIUS - 0.5 })).toBe(false);
  }
});
