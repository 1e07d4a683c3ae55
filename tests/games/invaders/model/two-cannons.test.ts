import { expect, test } from "vitest";
import { invaders } from "#games/invaders/game";
import { loadGames } from "#games/load";
import { scoreOf } from "#games/score-record";
import { botGame, countOf, INVULNERABLE, newGame, ofType, press, run, runUntil, tap } from "../../../play";
import { matchOn } from "../../logbook-play";
import { battle, drop, ROW, range, shootFrom } from "./battle";

await loadGames();

const PAIR = { options: { players: 2 } };

function pair(text = null) {
  const { model, game } = range(text, PAIR);
  game.bunkers = [];
  return { model, game, cyan: game.cannons[0], amber: game.cannons[1] };
}

function strike(model, cannon) {
  drop(model.state, "faster", cannon.x, 305);
  return run(model, 10);
}

test("each seat drives its own cannon, with a shot of its own in flight", () => {
  const { model, game, cyan, amber } = pair();
  run(model, 10, [press("left", 1), press("fire", 0), press("fire", 1)]);
  expect([cyan.x, amber.x, game.shots.count]).toEqual([460, 140, 2]);
});

test("a partner who stands by a fallen cannon brings it back, and no life is lost", () => {
  const { model, game, cyan, amber } = pair();
  expect(countOf(strike(model, amber), "partner-fell")).toBe(1);
  expect(countOf(run(model, 30, [press("fire", 1)]), "shot")).toBe(0);

  cyan.x = amber.x + 20;
  runUntil(model, "partner-rescued", 50);
  expect([game.lives, amber.fall]).toEqual([3, null]);
});

test("each rescue takes longer than the last, up to 4.4 s", () => {
  const { model, game, cyan, amber } = pair();
  amber.x = cyan.x - 20;
  const times = [0, 1, 2, 3, 4].map(() => {
    run(model, 100);
    drop(game, "faster", amber.x, 305);
    runUntil(model, "partner-fell");
    const start = game.tick + game.hitStop;
    runUntil(model, "partner-rescued");
    return game.tick - start;
  });
  expect(times).toEqual([48, 120, 192, 264, 264]);
});

test("left for five seconds, it comes back for a shared life, and the last of those ends the game", () => {
  const { model, game, amber } = pair();
  game.lives = 2;
  strike(model, amber);
  runUntil(model, "life-spent", 300);
  expect([game.lives, amber.fall]).toEqual([1, null]);

  run(model, 100);
  strike(model, amber);
  run(model, 400);
  expect(model.checkWinner()).toBe("enemy");
});

test("the shot that ends a mothership saves a fallen cannon, and so the last life", () => {
  const { model, game, amber } = pair("mothership warden");
  run(model, 185);
  Object.assign(game.mothership, { pods: [], hull: 0.5 });
  game.lives = 1;
  strike(model, amber);
  amber.fall.ticksLeft = 100;
  shootFrom(model, 320);
  run(model, 100);
  expect([model.decidedWinner(), amber.fall]).toEqual([null, null]);
});

test("each of two cannons draws twice the fire of one alone", () => {
  const [alone, together] = [{}, PAIR].map((changes) =>
    countOf(run(battle(`bullet-speed 200\n${ROW}`, changes).model, 1200, [INVULNERABLE]), "bullet-fired"),
  );
  expect(together / alone).toBeGreaterThan(3);
});

test("a mothership takes half the damage from each of two cannons", () => {
  const { model, game } = pair("mothership warden");
  run(model, 185);
  game.mothership.pods = [];
  shootFrom(model, 320);
  expect(game.mothership.hull).toBe(63);
});

test.each([
  [3, null],
  [1, "enemy"],
])("with both down, one of %i lives is lost", (lives, winner) => {
  const { model, game, cyan, amber } = pair();
  game.lives = lives;
  strike(model, amber);
  strike(model, cyan);
  const events = run(model, 100);
  expect([game.lives, model.checkWinner()]).toEqual([lives - 1, winner]);
  expect(countOf(events, "cannon-ready")).toBe(winner ? 0 : 2);
});

test("shots that meet fuse into a nova that bursts like a bomb, at most every three seconds", () => {
  const { model, cyan, amber } = pair(`${ROW}\n`.repeat(5));
  [cyan.x, amber.x] = [330, 310];
  const together = () => run(model, 60, [...tap("fire", 0), ...tap("fire", 1)]);

  expect(countOf(together(), "alien-killed")).toBe(6);
  expect(countOf(together(), "shots-fused")).toBe(0);
  run(model, 70);
  expect(countOf(together(), "shots-fused")).toBe(1);
});

test("the computer as a partner fights, and comes to the rescue", () => {
  const model = newGame(invaders, { difficulty: "rogue", options: { players: 2, partner: "computer" } });
  expect(new Set(ofType(run(model, 240), "shot").map(({ seat }) => seat))).toEqual(new Set([1]));

  const [cyan] = model.state.cannons;
  cyan.hasShield = false;
  strike(model, cyan);
  runUntil(model, "partner-rescued", 300);
});

test("two bots with a person's faults each play their own seat", () => {
  const shots = ofType(run(botGame(invaders, "regular", PAIR), 120), "shot");
  expect(new Set(shots.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
});

test.each([
  [{}, 2],
  [{ partner: "computer" }, 1],
])("with %j it is a game for %i, and its score is no rivalry", (options, people) => {
  const match = matchOn(invaders, "pair-classic", { options });
  match.model.state.winner = "enemy";
  expect(match.people).toBe(people);
  expect(scoreOf(match, "Ana")).toMatchObject({ rank: "pair-classic", versus: null });
});
