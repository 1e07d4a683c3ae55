import { expect, test } from "vitest";
import { ofType, press, run, runUntil, tap, typesOf } from "../../../play";
import { battle, drop, loseLife, parade, placeAt, ROW, range, shootFrom } from "./battle";

function give(model, kind) {
  model.state.capsules.push({ kind, x: model.state.cannons[0].x, y: 300 });
  runUntil(model, "capsule-caught", 10);
}

test("as many aliens carry a power-up as the wave says", () => {
  expect(battle(`power-ups 4\n${ROW}`).game.aliens.filter((alien) => alien.carriesPowerUp)).toHaveLength(4);
});

test("a carrier drops a capsule, which the cannon catches or the floor breaks", () => {
  for (const [x, fate] of [
    [320, "capsule-caught"],
    [400, "capsule-lost"],
  ]) {
    const { model, game } = range("power-ups 2\nrow S....S.....");
    shootFrom(model, 320);
    model.step([placeAt(x)]);
    runUntil(model, fate, 300);
    expect(game.capsules).toEqual([]);
  }
});

test("no capsule holds a second shield, or a repair with nothing to mend", () => {
  const kinds = Array.from({ length: 30 }, (_, seed) => {
    const { model, game } = range("power-ups 1\nrow S", { seed: String(seed) });
    give(model, "shield");
    shootFrom(model, 320);
    return game.capsules[0].kind;
  });
  expect([...new Set(kinds)].sort()).toEqual(["lance", "rapid", "seeker", "spread"]);
});

test.each([
  ["height 150\nrow SSSSS", ["seeker"]],
  ["height 150\nrow SSSSSS", []],
  ["height 280\nrow SSSSS", []],
])("against the last few aliens, once they are low, seekers are sent down: %j gets %j", (text, kinds) => {
  const { model, game } = parade(text);
  run(model, 60);
  expect(game.capsules.map(({ kind }) => kind)).toEqual(kinds);
});

test("rapid fire lifts the limit on shots in flight", () => {
  const { model, game } = range("row S..........");
  give(model, "rapid");
  run(model, 25, [press("fire")]);
  expect(game.shots.count).toBe(3);
});

test("a spread fires three shots", () => {
  const { model, game } = range("row S....O....S");
  give(model, "spread");
  model.step([press("fire")]);
  expect([...game.shots.vx.subarray(0, 3)].map(Math.sign)).toEqual([0, -1, 1]);
});

test("a seeker bends to an alien that is not above the cannon", () => {
  const { model, game } = range("row S......");
  give(model, "seeker");
  shootFrom(model, 320);
  expect(game.aliens).toEqual([]);
});

test("a lance pierces a bullet and a whole column, armour included, but not a bunker", () => {
  const { model, game } = range("row SS.\nrow .C.\nrow .A.");
  give(model, "lance");
  drop(game, "powerful", 320, 150, 1);
  shootFrom(model, 320);
  expect([game.aliens.length, game.bullets.count]).toEqual([1, 0]);
  expect(ofType(shootFrom(model, 249), "shot-burst")).toEqual([]);
});

test("a weapon lasts seven seconds of fighting", () => {
  const { model, game } = parade();
  give(model, "lance");
  const { tick } = game;
  runUntil(model, "weapon-spent");
  expect(game.tick - tick).toBe(420);
  expect(ofType(model.step(tap("fire")), "shot")).toMatchObject([{ text: undefined }]);
});

test("a weapon is lost with a life", () => {
  const { model, game } = range();
  give(model, "rapid");
  loseLife(model);
  expect(game.cannons[0].weapon).toBeNull();
});

test("a shield takes one hit, at no cost", () => {
  const { model, game } = range();
  give(model, "shield");
  drop(game, "powerful", 320, 300);
  runUntil(model, "shield-lost", 10);
  expect([game.lives, game.score]).toEqual([3, 0]);

  loseLife(model);
  expect(game.lives).toBe(2);
});

test("a repair rebuilds the bunkers", () => {
  const { model, game } = range();
  shootFrom(model, 249);
  expect(game.bunkers).not.toEqual(range().game.bunkers);
  give(model, "repair");
  expect(game.bunkers).toEqual(range().game.bunkers);
});

test("the next wave waits for the last capsule to fall", () => {
  const { model, game } = range("height 288\npower-ups 1\nrow S");
  shootFrom(model, 320);
  model.step([placeAt(40)]);
  while (game.intermission > 0) model.step();
  expect(typesOf(run(model, 60))).toEqual(["capsule-lost", "wave-started"]);
});
