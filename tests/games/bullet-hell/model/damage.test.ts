import fc from "fast-check";
import { expect, test } from "vitest";
import { placedCircles, sweepCircle } from "#engine/physics/collider";
import { polar } from "#engine/physics/trig";
import { BULLET_STYLES } from "#games/bullet-hell/model/bullet-styles";
import { countOf, run, tap } from "../../../play";
import { addAsteroid, addBullet, addDummy, beside, hitsIn, openSpace, shootShip, stick } from "./runs";

/** A column of bullets that pass eight pixels from the core. */
function grazeTimes(model, count) {
  for (let bullet = 0; bullet < count; bullet++) addBullet(model, -20, 8, 4, 0);
  return run(model, 12);
}

test("a hit stops the world for a moment, then knocks the ship away from what hit it", () => {
  const model = openSpace();
  const from = beside(model, 0, 0);
  shootShip(model);
  run(model, 5);
  expect(model.state.ship.x).toBe(from.x);

  run(model, 30);
  expect(model.state.ship.x - from.x).toBeGreaterThan(25);
  expect(model.state.ship.y).toBeCloseTo(from.y);
});

test("a hit gives two seconds of safety", () => {
  const model = openSpace();
  shootShip(model);
  run(model, 5 + 117);
  addBullet(model, -6, 0, 6, 0);
  expect(hitsIn(run(model, 2))).toBe(0);

  addBullet(model, -6, 0, 6, 0);
  expect(hitsIn(run(model, 1))).toBe(1);
});

test("the shield takes the first hit and returns after five seconds unhurt", () => {
  const model = openSpace();
  shootShip(model);
  expect(model.getStatus().lives).toBe(3);
  shootShip(model);
  expect(model.getStatus().lives).toBe(2);

  expect(countOf(run(model, 5 + 299), "shield-back")).toBe(0);
  expect(countOf(run(model, 1), "shield-back")).toBe(1);
});

test("the third hull point lost ends the game, after the wreck has burned", () => {
  const model = openSpace();
  for (let hit = 0; hit < 4; hit++) shootShip(model);
  expect(model.checkWinner()).toBeNull();

  expect(countOf(run(model, 120, tap("fire")), "shot")).toBe(0);
  expect(model.checkWinner()).toBe("enemy");
  expect(model.getStatus()).toMatchObject({ lives: 0, livesLost: 3 });
});

test("bullets hit only the core, but an enemy's body hits the hull", () => {
  const model = openSpace();
  addBullet(model, -30, 5, 2, 0);
  expect(hitsIn(run(model, 30))).toBe(0);

  addDummy(model, "urchin", 19, 0);
  expect(hitsIn(run(model, 1))).toBe(1);
});

test("the fastest bullet hits the core from any distance, even flown into head-on", () => {
  for (let start = 1; start < 60; start++) {
    const model = openSpace();
    run(model, 20, [stick("move", 1, 0)]);
    addBullet(model, start, 3, -10, 0, "chalk-needle");
    expect(hitsIn(run(model, 8))).toBe(1);
  }
});

test("asteroids stop exactly the bullets that a brute-force sweep says they touch", () => {
  // Whole numbers can make a bullet just touch a rock, where only rounding decides.
  const near = fc.integer({ min: -75, max: 75 }).map((whole) => whole + 0.37);
  const bullet = fc.tuple(
    near,
    near,
    fc.integer({ min: 0, max: 62 }),
    fc.constantFrom(...Object.keys(BULLET_STYLES)),
  );

  fc.assert(
    fc.property(fc.array(bullet, { minLength: 60, maxLength: 60 }), (bullets) => {
      const model = openSpace();
      const rocks = Array.from({ length: 9 }, (_, n) =>
        addAsteroid(model, "elbow", 130 + (n % 3) * 70, Math.floor(n / 3) * 70 - 70),
      );
      const paths = bullets.map(([dx, dy, angle, look]) => {
        const { x, y } = polar(angle / 10, angle % 2 ? 10 : 1);
        addBullet(model, 200 + dx, dy, x, y, look);
        return { ...beside(model, 200 + dx, dy), dx: x, dy: y, radius: BULLET_STYLES[look].radius };
      });
      const circles = rocks.flatMap(placedCircles);
      const clear = paths.filter((path) =>
        circles.every(({ x, y, radius }) => sweepCircle(path, x, y, radius) > 1),
      );

      model.step();
      expect(model.getStatus().bullets).toBe(clear.length);
    }),
    { numRuns: 40 },
  );
});

test("a graze pays 10 points, once for each bullet", () => {
  const model = openSpace();
  addBullet(model, -30, 8, 0.5, 0);
  expect(countOf(run(model, 120), "graze")).toBe(1);
  expect(model.getStatus().score).toBe(10);
});

test("nothing is grazed while the ship is safe", () => {
  const model = openSpace();
  run(model, 1, tap("bomb"));
  expect(countOf(grazeTimes(model, 5), "graze")).toBe(0);
});

test("sixty grazes earn a bomb, up to four, and a sector pays for only 300", () => {
  const model = openSpace();
  grazeTimes(model, 59);
  expect(model.state.ship.bombs).toBe(2);
  grazeTimes(model, 1);
  expect(model.state.ship.bombs).toBe(3);

  grazeTimes(model, 400);
  expect(model.state.ship.bombs).toBe(4);
  expect(model.getStatus().score).toBe(3000);
});

test("a bomb clears every bullet and damages what is near; with none left, nothing happens", () => {
  const model = openSpace();
  addDummy(model, "trident", 100, 0);
  addBullet(model, 300, 150, 0.1, 0);
  expect(countOf(run(model, 1, tap("bomb")), "enemy-killed")).toBe(1);
  expect(model.getStatus().bullets).toBe(0);

  run(model, 1, tap("bomb"));
  addBullet(model, 300, 150, 0.1, 0);
  expect(countOf(run(model, 1, tap("bomb")), "refused")).toBe(1);
  expect(model.getStatus().bullets).toBe(1);
});

test.each([
  ["rogue", 6],
  ["classic", 4],
])("on %s, a ship with two bombs lasts %i hits: only Rogue spends them to save it", (difficulty, hits) => {
  const model = openSpace({ difficulty });
  let taken = 0;
  for (; model.state.ship.hull > 0; taken++) shootShip(model);
  expect([taken, model.state.ship.bombs]).toEqual([hits, 6 - taken]);
});
