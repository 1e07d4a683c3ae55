import { expect, test } from "vitest";
import { INVULNERABLE, ofType, press, run, runUntil } from "../../../play";
import { original, placeAt, ROW } from "./battle";

const { battle } = original;

/** A block that never steps and always fires, at a cannon that has stood at `x` for a while. */
function firingSquad(text, x, changes = {}) {
  const { model, game } = battle(text, changes);
  run(model, 30, [INVULNERABLE, placeAt(x)]);
  game.truce = 0;
  game.block.clock = -1e12;
  game.rules.fireChance = 1;
  return { model, game };
}

const volleys = (model, ticks = 1800) => ofType(run(model, ticks), "bullet-fired");
const distinct = (events, key) => [...new Set(events.map((event) => event[key]))].sort();

test("at a still cannon, the bottom alien of the column above fires any of the three kinds", () => {
  const fired = volleys(firingSquad(`${ROW}\n${ROW}\nrow OOOO.OOOOOO`, 296).model);

  expect(distinct(fired, "x")).toEqual([288]);
  expect(distinct(fired, "y")).toEqual([52 + 22 + 8]);
  expect(distinct(fired, "text")).toEqual(["faster", "powerful", "slower"]);
});

test.each([
  ["right", 100],
  ["left", 540],
])("a cannon that keeps moving %s meets a faster bullet", (direction, x) => {
  const { model, game } = firingSquad(ROW, x, { difficulty: "master" });
  game.rules.fireChance = 0;
  run(model, 20, [press(direction)]);
  game.rules.fireChance = 1;

  const bullet = runUntil(model, "bullet-fired");
  expect(bullet.text).toBe("faster");
  expect(Math.abs(bullet.x - game.cannons[0].x)).toBeGreaterThan(150);

  run(model, Math.round((322 - bullet.y) / (360 / 60)));
  expect(Math.abs(bullet.x - game.cannons[0].x)).toBeLessThanOrEqual(16 + 2);
});

test("the aliens look at the cannon every 10 ticks", () => {
  const { model, game } = firingSquad(ROW, 100);
  const seen = Array.from({ length: 40 }, () => model.step([press("right")]) && game.cannons[0].teamAim.x);
  expect([...new Set(seen)]).toEqual([104, 144, 184, 224]);
});

test("with no column in range, they fire powerful bullets at the bunkers within reach", () => {
  const { model, game } = firingSquad(ROW, 36);
  const fired = volleys(model, 300);
  const targets = fired.map(({ x }) =>
    game.bunkers.findIndex((bunker) => x >= bunker.x && x <= bunker.x + 66),
  );

  expect(distinct(fired, "text")).toEqual(["powerful"]);
  expect([...new Set(targets)].sort()).toEqual([1, 2]);
});

test("a fallen bunker is not shelled", () => {
  const { model, game } = firingSquad(ROW, 36);
  game.bunkers[1].strengths.fill(0);
  expect(distinct(volleys(model, 300), "x")).toEqual([384, 416]);
});

test("with no bunker within reach either, the nearest column fires", () => {
  expect(distinct(volleys(firingSquad(ROW, 36, { difficulty: "master" }).model), "x")).toEqual([160]);
  expect(distinct(volleys(firingSquad("row O.O", 600).model), "x")).toEqual([352]);
});

test.each([
  [{}, 3],
  [{ custom: true }, 3],
  [{ custom: true, customBullets: 1 }, 1],
  [{ custom: true, customBullets: 5 }, 5],
])("with options %j at most %i bullets are in flight", (options, most) => {
  const { model, game } = firingSquad(ROW, 192, { options });
  game.bunkers = [];
  const counts = Array.from({ length: 1200 }, () => model.step() && game.bullets.count);
  expect(Math.max(...counts)).toBe(most);
});

test.each([
  ["rogue", { slower: 50, powerful: 90, faster: 140 }],
  ["classic", { slower: 150, powerful: 210, faster: 310 }],
  ["master", { slower: 220, powerful: 280, faster: 360 }],
  ["inhuman", { slower: 360, powerful: 420, faster: 510 }],
])("on %s the bullets fall at %j px/s, each kind with its own look", (difficulty, expected) => {
  const { model, game } = firingSquad(ROW, 320, { difficulty });
  const speeds = {};
  for (let shot = 0; shot < 30; shot++) {
    game.bullets.clear();
    const { text } = runUntil(model, "bullet-fired");
    speeds[text] = Math.round(game.bullets.vy[0] * 60);
    expect(game.bullets.kindOf(0).sheet).toBe(`invaders/bullet-${text}`);
  }
  expect(speeds).toEqual(expected);
});

test.each([
  ["rogue", {}, 0.5],
  ["classic", {}, 0.6],
  ["master", {}, 0.75],
  ["inhuman", {}, 0.9],
  ["classic", { custom: true, customFirePercent: 20 }, 0.2],
])("on %s %j the chance to fire each 250 ms is %f", (difficulty, options, chance) => {
  const { model, game } = battle("row O", { difficulty, options });
  game.truce = 0;
  game.block.clock = -1e12;

  let fired = 0;
  for (let tick = 0; tick < 15 * 1000; tick++) {
    fired += ofType(model.step(), "bullet-fired").length;
    game.bullets.clear();
  }
  expect(Math.abs(fired / 1000 - chance)).toBeLessThan(0.04);
});
