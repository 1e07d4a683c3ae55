import { expect, test } from "vitest";
import { ofType, run, runUntil } from "../../../play";
import { drop, original, ROW, shootFrom } from "./battle";

const { battle, parade, range } = original;

const SLICES = "bunkers slices\nrow S..........";
const standing = (bunker) => bunker.strengths.filter((strength) => strength > 0).length;

function bombard(model, name, x) {
  drop(model.state, name, x, 240);
  return run(model, 25);
}

test("wave 1 has four evenly spaced bunkers of 11×4 bricks", () => {
  const { bunkers } = battle().game;
  expect(bunkers.map((bunker) => [bunker.columns, bunker.rows, standing(bunker)])).toEqual(
    Array(4).fill([11, 4, 44]),
  );
  expect(bunkers.map(({ x }) => x)).toEqual([75, 216, 357, 498]);
});

test("wave 2 has three arches of eight slices, each with its own picture and resistance", () => {
  const { model, game } = battle(null, { level: "wave-2" });
  const slices = model.getSprites().sprites.filter(({ layer }) => layer === "terrain");

  expect(game.bunkers.map(({ strengths }) => strengths)).toEqual(
    Array(3).fill([2600, 2900, 2600, 2900, 2900, 2900, 1200, 1200]),
  );
  expect(new Set(slices.map(({ sheet }) => sheet)).size).toBe(8);
});

test.each([
  ["rogue", {}, ["bricks"]],
  ["classic", {}, ["bricks"]],
  ["master", {}, []],
  ["inhuman", {}, []],
  ["classic", { custom: true }, ["slices"]],
  ["classic", { custom: true, customBunkers: "by-wave" }, ["bricks"]],
  ["classic", { custom: true, customBunkers: "none" }, []],
])("on %s %j the first wave's bunkers are %j", (difficulty, options, kinds) => {
  const { bunkers } = battle(null, { difficulty, options }).game;
  expect([...new Set(bunkers.map(({ kind }) => kind))]).toEqual(kinds);
});

test("a shot removes the brick that it touches from below, and ends there", () => {
  const { model, game } = range();
  expect(ofType(shootFrom(model, 75 + 33), "piece-lost").map(({ y }) => y)).toContain(268 + 21);
  expect(game.bunkers[0].strengths.slice(0, 33)).not.toContain(0);
  expect(game.score).toBe(0);
});

test("a bullet removes bricks from above, and a powerful one removes more", () => {
  const [faster, powerful] = ["faster", "powerful"].map((name) =>
    ofType(bombard(range().model, name, 75 + 34), "piece-lost"),
  );

  expect(new Set(faster.map(({ y }) => y))).toEqual(new Set([268 + 3]));
  expect(powerful.length).toBeGreaterThan(faster.length);
});

test("four shots open a way through the bricks", () => {
  const { model } = range("row S..........");
  const ends = [1, 2, 3, 4, 5].map(() => ofType(shootFrom(model, 75 + 33), "shot-burst").length);
  expect(ends).toEqual([0, 0, 0, 0, 1]);
});

test.each([
  ["slower", 200],
  ["faster", 300],
  ["powerful", 900],
])("a %s bullet does %i damage to the slice that it hits", (name, damage) => {
  const { model, game } = range(SLICES);
  bombard(model, name, 320);
  expect(game.bunkers[1].strengths).toEqual([2600, 2900 - damage, 2600, 2900, 2900, 2900, 1200, 1200]);
});

test("a shot does 450 damage to a slice", () => {
  const { model, game } = range(SLICES);
  shootFrom(model, 320);
  expect(game.bunkers[1].strengths).toEqual([2600, 2900, 2600, 2900, 2450, 2900, 1200, 1200]);
});

test("a slice's picture changes below 80, 50 and 25%, and at nothing it crumbles and lets fire through", () => {
  const { model, game } = range(SLICES);
  const picture = () =>
    model.getSprites().sprites.find(({ sheet, x }) => sheet === "invaders/slice-top" && x === 320);

  const frames = Array.from({ length: 14 }, () => bombard(model, "slower", 320) && picture().frame);
  expect(frames).toEqual([0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3]);
  expect(ofType(bombard(model, "slower", 320), "piece-lost")).toMatchObject([
    { sheet: "invaders/slice-top" },
  ]);
  expect(picture()).toBeUndefined();

  bombard(model, "slower", 320);
  expect(game.bunkers[1].strengths[4]).toBe(2700);
});

test.each(["bricks", "slices"])("aliens erase the %s that they touch", (kind) => {
  const { model, game } = parade(`height 86\nbunkers ${kind}\n${ROW}`);
  run(model, 60);
  expect(game.bunkers.flatMap(({ strengths }) => strengths)).not.toContain(0);

  runUntil(model, "invaded", 10_000);
  expect(game.bunkers.map(standing)).toEqual(game.bunkers.map(() => 0));
});
