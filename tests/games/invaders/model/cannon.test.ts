import { expect, test } from "vitest";
import { ofType, press, release, run, tap } from "../../../play";
import { drop, loseLife, original, pointAt, shootFrom } from "./battle";

const { range } = original;

/** One alien, far to the left of the cannon. */
const OPEN_SKY = "row S..........";

test("keys, the mouse and a stick all move the cannon at one top speed", () => {
  const ways = [press("right"), pointAt(600), { type: "move", seat: 0, x: 32, y: 0 }];
  for (const action of ways) {
    const { model, game } = range();
    run(model, 60, [action]);
    expect(game.cannons[0].x).toBe(320 + 240);
  }
});

test("the cannon stops under the pointer, and at the walls", () => {
  const { model, game } = range();
  run(model, 60, [pointAt(301)]);
  expect(game.cannons[0].x).toBe(301);
  run(model, 200, [pointAt(0)]);
  expect(game.cannons[0].x).toBe(36);
  run(model, 200, [press("right")]);
  expect(game.cannons[0].x).toBe(604);
});

test("the last device used steers", () => {
  const { model, game } = range();
  run(model, 10, [pointAt(600)]);
  run(model, 20, [press("left")]);
  run(model, 20, [release("left")]);
  expect(game.cannons[0].x).toBe(280);
  run(model, 20, [pointAt(300)]);
  expect(game.cannons[0].x).toBe(300);
});

test("the shortest tap fires on the next tick", () => {
  const { model, game } = range();
  model.step(tap("fire"));
  expect(game.shots.count).toBe(1);
});

test("a tap just before the last shot ends is not lost", () => {
  const { model } = range(OPEN_SKY);
  run(model, 35, tap("fire"));
  expect(ofType(run(model, 60, tap("fire")), "shot")).toHaveLength(1);
});

test.each([
  ["rogue", {}, 1],
  ["classic", {}, 1],
  ["master", {}, 1],
  ["inhuman", {}, 4],
  ["classic", { custom: true }, 2],
  ["classic", { custom: true, customShots: 4 }, 4],
  ["classic", { customShots: 4 }, 1],
])("holding fire on %s %j keeps up to %i shots in flight", (difficulty, options, most) => {
  const { model, game } = range(OPEN_SKY, { difficulty, options });
  game.bunkers = [];
  const counts = Array.from({ length: 200 }, () => {
    model.step([press("fire")]);
    return game.shots.count;
  });
  expect(Math.max(...counts)).toBe(most);
});

test("on InHuman the cannon fires five times a second, however fast the trigger is tapped", () => {
  const { model } = range(OPEN_SKY, { difficulty: "inhuman" });
  const events = Array.from({ length: 120 }, () => model.step(tap("fire"))).flat();
  expect(ofType(events, "shot")).toHaveLength(10);
});

test("a shot that reaches the roof bursts and earns 1 point", () => {
  const { model, game } = range(OPEN_SKY);
  expect(ofType(shootFrom(model, 320), "shot-burst")).toMatchObject([{ x: 320, y: 4, points: 1 }]);
  expect(game.score).toBe(1);
});

test("a bullet that misses bursts on the floor", () => {
  const { model, game } = range();
  drop(game, "slower", 40, 200);
  expect(ofType(run(model, 40), "bullet-burst")).toMatchObject([{ x: 40, y: 332 }]);
  expect(game.bullets.count).toBe(0);
});

test.each(["slower", "faster", "powerful"])(
  "a shot and a %s bullet destroy each other at any speed",
  (name) => {
    for (let y = 100; y < 130; y++) {
      const { model, game } = range(OPEN_SKY);
      drop(game, name, 320, y, 20);
      expect(ofType(run(model, 15, tap("fire")), "clash")).toHaveLength(1);
      expect([game.shots.count, game.bullets.count, game.lives]).toEqual([0, 0, 3]);
    }
  },
);

test("the cannon's hitbox follows its outline: narrow at the barrel, wide at the hull", () => {
  const hitHeight = (offset) => {
    const { model, game } = range();
    drop(game, "faster", 320 + offset, 300, 1);
    for (let y = 301; y < 332; y++) if (ofType(model.step(), "cannon-hit").length > 0) return y;
    return null;
  };

  expect(hitHeight(0)).toBeLessThan(313);
  expect(hitHeight(10)).toBeGreaterThan(320);
  expect(hitHeight(14)).toBeNull();
});

test("a wrecked cannon neither moves nor fires", () => {
  const { model, game } = range();
  loseLife(model);
  expect(ofType(run(model, 60, [press("left"), press("fire")]), "shot")).toEqual([]);
  expect(game.cannons[0].x).toBe(320);
});
