import { expect, test } from "vitest";
import { ofType, run, runUntil, tap } from "../../../play";
import { loseLife, parade, placeAt, pointAt } from "./battle";

const WAVE = "dive-every 1\nrow OOOOODOOOOO";
const diverOf = (game) => game.aliens.find(({ species }) => species === "diver");

test.each(["rogue", "inhuman"])("on %s a dive is announced at least half a second ahead", (difficulty) => {
  const { model, game } = parade(WAVE, { difficulty });
  runUntil(model, "dive-warning");
  const { tick } = game;
  runUntil(model, "dive");
  expect(game.tick - tick).toBeGreaterThanOrEqual(30);
});

test("a diver rams a cannon that stays where it was, and both die", () => {
  const { model, game } = parade(WAVE);
  runUntil(model, "cannon-hit", 300);
  expect([game.lives, diverOf(game)]).toEqual([2, undefined]);
});

test("a diver that is dodged climbs back to its place in the moving block", () => {
  const { model, game } = parade(WAVE);
  const diver = diverOf(game);
  runUntil(model, "dive");
  game.diveTimer = 1e9;

  const depths = Array.from({ length: 200 }, () => model.step([pointAt(260)]) && diver.y);
  expect(Math.max(...depths)).toBe(322);
  expect([diver.x - game.aliens[0].x, diver.y, game.lives]).toEqual([5 * 32, game.aliens[0].y, 3]);
});

test("a diver in flight is worth double", () => {
  const { model, game } = parade(WAVE);
  game.bunkers = [];
  while (diverOf(game).y < 250) model.step();
  expect(ofType(run(model, 20, tap("fire")), "alien-killed")).toMatchObject([{ points: 100 }]);
  expect(game.record.kills).toBe(1);
});

test("a diver erases the bunker that it flies through", () => {
  const { model, game } = parade(WAVE);
  model.step([placeAt(249)]);
  runUntil(model, "cannon-hit", 300);
  expect(game.bunkers[1].strengths.filter((strength) => strength === 0).length).toBeGreaterThanOrEqual(12);
});

test("divers turn back when a life is lost", () => {
  const { model, game } = parade(WAVE);
  runUntil(model, "dive");
  loseLife(model);
  runUntil(model, "cannon-ready");
  expect(diverOf(game).y).toBe(game.aliens[0].y);
});

test("a diver that rams the cannon pays nothing, and does not count as shot", () => {
  const { model, game } = parade(WAVE);
  game.cannons[0].hasShield = true;
  expect(runUntil(model, "alien-killed", 300).points).toBe(0);
  expect([game.score, game.record.kills]).toEqual([0, 0]);
});
