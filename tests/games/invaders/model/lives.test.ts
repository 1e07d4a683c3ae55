import { expect, test } from "vitest";
import { INVULNERABLE, ofType, run, runUntil, tap } from "../../../play";
import { drop, loseLife, original, placeAt, ROW } from "./battle";

const { battle, parade, range } = original;

test.each([
  ["rogue", 3],
  ["classic", 3],
  ["master", 2],
  ["inhuman", 1],
])("%s starts with %i lives", (difficulty, lives) => {
  expect(battle(null, { difficulty }).model.getStatus().lives).toBe(lives);
});

test("a life costs 100 points with three or more held, 150 with two, and nothing for the last", () => {
  const { model, game } = parade(null, { options: { custom: true, customLives: 4, customBunkers: "none" } });
  game.score = 1000;
  const scores = [1, 2, 3, 4].map(() => loseLife(model) && game.score);

  expect(scores).toEqual([900, 800, 650, 650]);
  expect(model.getStatus()).toMatchObject({ lives: 0, livesLost: 4 });
});

test("losing a life clears every projectile and the UFO", () => {
  const { model, game } = parade();
  runUntil(model, "ufo-hum");
  run(model, 5, [placeAt(40), ...tap("fire")]);
  drop(game, "slower", 600, 100, 1);
  expect(model.getStatus().bullets).toBe(2);

  loseLife(model);
  expect(model.getStatus().bullets).toBe(0);
  expect(game.ufo).toBeNull();
});

test("two bullets that strike at once cost one life", () => {
  const { model, game } = range();
  drop(game, "faster", 320, 305);
  drop(game, "powerful", 320, 305);
  run(model, 30);
  expect(game.lives).toBe(2);
});

test("the enemy waits for the new cannon, which is safe for its first moments", () => {
  const { model, game } = battle();
  run(model, 130, [placeAt(36)]);
  loseLife(model);
  const { steps } = game.block;

  runUntil(model, "cannon-ready");
  expect([game.block.steps, game.bullets.count]).toEqual([steps, 0]);
  drop(game, "faster", 36, 305);
  expect(ofType(run(model, 20), "cannon-hit")).toEqual([]);
});

test("the score may go negative, but a negative final score becomes 0", () => {
  const { model, game } = parade(null, { difficulty: "master" });
  loseLife(model);
  loseLife(model);
  expect([game.score, model.checkWinner()]).toEqual([-150, null]);

  run(model, 120);
  expect([game.score, model.checkWinner()]).toEqual([0, "enemy"]);
});

test("aliens that reach the cannon's row end the game, whatever lives are left", () => {
  const { model, game } = parade(`height 90\n${ROW}`);
  runUntil(model, "invaded", 10_000);
  expect(game.aliens[0].y).toBeGreaterThan(322 - 22);

  run(model, 120);
  expect([game.lives, model.checkWinner()]).toEqual([0, "enemy"]);
});

test("the last alien dying with the last life is still a loss", () => {
  const { model, game } = parade("row D", { difficulty: "inhuman", options: { singleLevel: true } });
  game.diveTimer = 1;
  run(model, 600);
  expect([game.aliens.length, model.checkWinner()]).toEqual([0, "enemy"]);
});

test("the invulnerability aid saves the cannon from all fire", () => {
  const { model, game } = battle(null, { difficulty: "inhuman" });
  expect(ofType(run(model, 900, [INVULNERABLE]), "bullet-fired").length).toBeGreaterThan(20);
  expect(game.lives).toBe(1);
});
