import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BulletPool } from "#engine/model/bullet-pool";
import { horizontal, steer, wasPressed } from "#engine/model/controller";
import { GameplayModel } from "#engine/model/gameplay-model";
import { Random } from "#engine/model/random";
import { GAMES } from "#games/registry";
import { press, release, run, setupFor, tap } from "../../play";

/** The smallest game: a dot that steers, and counts its shots. */
const dotMode = {
  start: (world) => ({ ...world, x: 100, shots: 0, winner: null }),
  tick(state) {
    steer(state.seats[0], state, 2, (x) => x);
    if (wasPressed(state.seats[0], "fire")) state.shots++;
  },
  checkWinner: (state) => state.winner,
  getStatus: () => ({ score: 0, lives: 1, livesLost: 0 }),
  stages: { idOf: () => "only", titleOf: () => "Only", carry: () => null },
};
const newDot = () => new GameplayModel(dotMode, setupFor({ id: "dot" }), new Map());

test.each([30, 60, 75, 144, 165, 240])("10 s is 600 ticks at %i Hz", (rate) => {
  const model = newDot();
  for (let frame = 0; frame < rate * 10; frame++) model.advance(1000 / rate, []);
  expect(model.state.tick).toBe(600);
});

test("an action given in a frame too short for a tick waits for the next tick", () => {
  const model = newDot();
  model.advance(1, tap("fire"));
  expect(model.state.shots).toBe(0);
  model.advance(16, []);
  expect(model.state.shots).toBe(1);
});

test("a press during a hit-stop counts when the game moves again", () => {
  const model = newDot();
  model.state.hitStop = 3;
  run(model, 3, tap("fire"));
  expect(model.state.shots).toBe(0);
  run(model, 1);
  expect(model.state.shots).toBe(1);
});

test("of two held directions the later leads, and releasing it gives way to the other", () => {
  const model = newDot();
  run(model, 1, [press("left"), press("right")]);
  expect(horizontal(model.state.seats[0])).toBe(1);
  run(model, 1, [release("right")]);
  expect(horizontal(model.state.seats[0])).toBe(-1);
});

test("the last device used steers, all at one top speed", () => {
  const model = newDot();
  run(model, 5, [{ type: "point", seat: 0, x: 600, y: 0 }]);
  expect(model.state.x).toBe(110);
  run(model, 5, [press("left")]);
  expect(model.state.x).toBe(100);
  run(model, 5, [release("left"), { type: "move", seat: 0, x: 9999, y: 0 }]);
  expect(model.state.x).toBe(110);
});

test("a finished game stays just as it ended", () => {
  const model = newDot();
  model.state.winner = 0;
  const hash = model.hash();
  run(model, 10, [press("left"), { type: "go-on" }]);
  expect(model.hash()).toBe(hash);
});

test("the hash covers the random stream, and refuses NaN", () => {
  const model = newDot();
  const hash = model.hash();
  model.state.random.chance(0.5);
  expect(model.hash()).not.toBe(hash);

  model.state.x = Number.NaN;
  expect(() => model.hash()).toThrow('"x" is NaN');
});

test('the seeds "1" and "11" give different streams', () => {
  expect(new Random("1").between(0, 1)).not.toBe(new Random("11").between(0, 1));
});

test("removing a bullet keeps every column of the others together", () => {
  const kinds = [
    { sheet: "a", radius: 1 },
    { sheet: "b", radius: 2 },
  ];
  const pool = new BulletPool(kinds, "enemyBullets", 2, ["age"]);
  pool.fire(kinds[0], 1, 2, 3, 4);
  pool.extra.age[pool.fire(kinds[1], 5, 6, 7, 8)] = 9;
  expect(pool.fire(kinds[0], 0, 0, 0, 0)).toBe(-1);

  pool.remove(0);
  expect(pool.toJSON()).toEqual([[5], [6], [7], [8], [1], [9]]);
  expect(pool.extra.age[pool.fire(kinds[0], 0, 0, 0, 0)]).toBe(0);
});

test("the rules use no arithmetic that differs between engines, and no clock", () => {
  const unportable =
    /\bMath\.(?!abs|ceil|floor|round|trunc|sign|clz32|sqrt|min|max|imul|fround|PI|SQRT)\w+|\bDate\b|\bperformance\b|[\w)] \*\*=? /;
  const folders = [
    ...["physics", "model", "formats", "bot"].map((part) => `engine/${part}`),
    ...GAMES.flatMap(({ id }) => ["model", "levels", "bot"].map((part) => `games/${id}/${part}`)),
  ];
  const offences = folders.flatMap((folder) =>
    readdirSync(join("src", folder), { recursive: true })
      .filter((path) => path.endsWith(".ts"))
      .flatMap((path) =>
        readFileSync(join("src", folder, path), "utf8")
          .split("\n")
          .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && unportable.test(line))
          .map((line) => `${folder}/${path}: ${line.trim()}`),
      ),
  );
  expect(offences).toEqual([]);
});
