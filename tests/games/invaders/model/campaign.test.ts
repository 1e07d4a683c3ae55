import { expect, test } from "vitest";
import { invaders } from "#games/invaders/game";
import { INVULNERABLE, newGame, ofType, run, runUntil } from "../../../play";
import { battle, ROW, range, shootFrom, skipWave, wavesOf } from "./battle";

const GO_ON = { type: "go-on" };

test("a wave opens with a truce of two seconds", () => {
  const { model } = battle(null, { difficulty: "inhuman" });
  expect(run(model, 120).map(({ type }) => type)).toEqual(["wave-started"]);
  runUntil(model, "bullet-fired", 60);
});

test("the last kill clears the bullets, and the next wave brings fresh bunkers", () => {
  const { model, game } = range("row S");
  shootFrom(model, 249);
  game.bullets.fire(game.bullets.kinds[0], 40, 100, 0, 1);
  expect(ofType(shootFrom(model, 320), "wave-cleared")).toHaveLength(1);
  expect(game.bullets.count).toBe(0);

  runUntil(model, "wave-started");
  expect([game.waveNumber, game.score, game.aliens.length]).toEqual([2, 30, 1]);
  expect(game.bunkers).toEqual(range("row S").game.bunkers);
});

test.each([
  ["rogue", true],
  ["classic", false],
  ["master", false],
  ["inhuman", false],
])("on %s every wave starts with a shield: %s", (difficulty, hasShield) => {
  const { model, game } = battle(null, { difficulty });
  expect(game.cannon.hasShield).toBe(hasShield);

  game.cannon.hasShield = false;
  skipWave(model);
  expect(game.cannon.hasShield).toBe(hasShield);
});

test("every fifth kill in a row is cheered, for no points, and a miss ends the streak", () => {
  const { model, game } = range("row OO\n".repeat(6), { difficulty: "master" });
  const events = [304, 304, 304, 304, 304, 304].flatMap((x) => shootFrom(model, x));
  expect(ofType(events, "streak-grew").map(({ amount }) => amount)).toEqual([5]);
  expect(game.score).toBe(60);

  shootFrom(model, 304);
  shootFrom(model, 336);
  expect(game.record).toMatchObject({ streak: 1, bestStreak: 6 });
});

test("Rogue is won after wave 3, may go on to win again after wave 12, and then go on without end", () => {
  const { model, game } = battle(null, { difficulty: "rogue" });
  const winners = [1, 2, 3].map(() => skipWave(model) ?? model.checkWinner());
  expect(winners).toEqual([null, null, 0]);

  model.step([GO_ON]);
  expect([game.waveNumber, game.aliens.length > 0]).toEqual([4, true]);
  for (let wave = 4; wave <= 12; wave++) skipWave(model);
  expect([game.waveNumber, model.checkWinner()]).toEqual([12, 0]);

  model.step([GO_ON]);
  for (let wave = 13; wave <= 24; wave++) skipWave(model);
  expect([game.waveNumber, model.checkWinner()]).toEqual([25, null]);
});

test.each(["classic", "master", "inhuman"])(
  "%s is endless: after the twelfth wave comes the first",
  (difficulty) => {
    const { model, game } = battle(null, { difficulty });
    const first = game.wave;
    for (let wave = 0; wave < 12; wave++) skipWave(model);
    expect([game.waveNumber, game.wave, model.checkWinner()]).toEqual([13, first, null]);
  },
);

test("clearing the last wave of a loop breaks the invasion", () => {
  const model = newGame(invaders, {}, wavesOf("row S", "row S"));
  const told = [1, 2, 3, 4].map(() => {
    model.state.aliens = [];
    const [{ type }] = model.step().filter((event) => event.type !== "wave-started");
    runUntil(model, "wave-started");
    return type;
  });
  expect(told).toEqual(["wave-cleared", "invasion-broken", "wave-cleared", "invasion-broken"]);
});

test("each loop marches and fires a fifth faster", () => {
  const { model, game } = battle(`${ROW}\n`.repeat(5));
  model.step([INVULNERABLE]);
  skipWave(model);

  const { text } = runUntil(model, "bullet-fired");
  expect(game.bullets.vy[0] * 60).toBeCloseTo(game.rules.bulletSpeeds[text] * 1.2, 2);
  expect(ofType(run(model, 240), "step")).toHaveLength(10);
});

test("a single level is won at its end, and cannot go on", () => {
  const { model, game } = battle(null, { level: "wave-5", options: { singleLevel: true } });
  expect(game.wave.title).toBe("Pincer");
  skipWave(model);
  model.step([GO_ON]);
  expect(model.checkWinner()).toBe(0);
});

test("a reload restarts the wave on the same seed", () => {
  const levels = wavesOf(`power-ups 3\n${ROW}`);
  const model = newGame(invaders, {}, levels);
  const opening = () =>
    structuredClone([model.state.aliens.map(({ bornAt, ...rest }) => rest), model.state.ufoTimer]);
  const before = opening();

  shootFrom(model, 320);
  run(model, 200);
  model.reload(levels);
  expect(opening()).toEqual(before);
});

test("a reload keeps to the same file when another is added before it, and survives its deletion", () => {
  const levels = wavesOf("row S", "row CC");
  const model = newGame(invaders, { level: "wave-2" }, levels);

  model.reload(new Map([["wave-0", levels.get("wave-1")], ...wavesOf("row S", "row OOO")]));
  expect([model.state.waveNumber, model.state.aliens.length]).toEqual([3, 3]);
  model.reload(wavesOf("row S"));
  expect([model.state.waveNumber, model.state.aliens.length]).toEqual([1, 1]);
});
