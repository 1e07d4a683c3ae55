import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { restartStage } from "#engine/model/saved-run";
import { invaders } from "#games/invaders/game";
import { INVULNERABLE, newGame, ofType, run, runUntil, setupFor } from "../../../play";
import { battle, original, ROW, range, shootFrom, skipWave, wavesOf } from "./battle";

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
  expect([game.waveNumber, game.score, game.aliens.length]).toEqual([2, 30 + 2 * 200, 1]);
  expect(game.bunkers).toEqual(range("row S").game.bunkers);
});

test.each([
  ["rogue", true],
  ["classic", false],
  ["master", false],
  ["inhuman", true],
])("on %s every wave starts with a shield: %s", (difficulty, hasShield) => {
  const { model, game } = battle(null, { difficulty });
  expect(game.cannons[0].hasShield).toBe(hasShield);

  game.cannons[0].hasShield = false;
  skipWave(model);
  expect(game.cannons[0].hasShield).toBe(hasShield);
});

test("in Original every fifth kill in a row is cheered, for no points, and a miss ends the streak", () => {
  const { model, game } = original.range("row OO\n".repeat(6), { difficulty: "master" });
  const events = [304, 304, 304, 304, 304, 304].flatMap((x) => shootFrom(model, x));
  expect(ofType(events, "streak-grew").map(({ amount }) => amount)).toEqual([5]);
  expect(game.score).toBe(60);

  shootFrom(model, 304);
  shootFrom(model, 336);
  expect(game.record).toMatchObject({ streak: 1, bestStreak: 6 });
});

/** Skips waves until the game is won, and returns the number of the last. */
function skipToWin(model) {
  while (model.checkWinner() === null && model.state.waveNumber < 60) skipWave(model);
  return model.state.waveNumber;
}

test.each([
  ["rogue", [3, 24, 60]],
  ["classic", [24, 60]],
  ["master", [24, 60]],
  ["inhuman", [24, 60]],
])("%s is won, and goes on, until it has no end: %j", (difficulty, stops) => {
  const { model } = battle(null, { difficulty });
  expect(stops.map(() => model.step([GO_ON]) && skipToWin(model))).toEqual(stops);
});

test("the ending frees four worlds, and its points are paid before it begins", () => {
  const { model, game } = battle(null, { level: "wave-24" });
  Object.assign(game, { aliens: [], mothershipDue: null });
  runUntil(model, "invasion-broken", 2);
  expect([game.score, model.decidedWinner()]).toEqual([3 * 200 + 3 * 5000, 0]);

  expect(ofType(run(model, 1000), "world-freed")).toHaveLength(4);
  expect([game.score, model.checkWinner()]).toEqual([15_600, 0]);
});

test("reaching a world is a milestone", () => {
  const { model, game } = battle();
  skipToWin(model);
  expect(game.milestones.map(({ id }) => id)).toEqual(["wave-7", "wave-13", "wave-19"]);
});

test.each([
  [{ wave: "wave-5", index: 4, loop: 0 }, 5],
  [{ wave: "wave-2", index: 1, loop: 1 }, 14],
])(
  "an endless run saved among twelve waves at %j goes on at wave %i, towards the ending",
  (place, number) => {
    const carried = { ...place, wavesLeft: null, weapon: null, hasShield: true, record: { kills: 9 } };
    const start = { ...battle().model.history.stageStarts[0], carried };
    const { state } = restartStage(invaders.mode, setupFor(invaders), levelsOf(invaders), start);
    expect(state).toMatchObject({ waveNumber: number, finalWave: 24, record: { kills: 9 } });
  },
);

test("a stage start carries both cannons' kits and the gauge", () => {
  const { model, game } = battle(null, { options: { players: 2 } });
  Object.assign(game.cannons[1], { hasShield: true, weapon: { kind: "seeker", ticks: 50 } });
  game.cannons[0].chain.multiplier = 6;
  game.gauge.charge = 99;
  skipWave(model);

  const start = model.history.stageStarts.at(-1);
  const { state } = restartStage(invaders.mode, game.setup, levelsOf(invaders), start);
  expect(state.cannons).toMatchObject([
    { chain: { multiplier: 6 } },
    { hasShield: true, weapon: { kind: "seeker" } },
  ]);
  expect(state.gauge.charge).toBe(99);
});

test("clearing the last wave of a loop breaks the invasion", () => {
  const model = newGame(invaders, {}, wavesOf("row S", "row S"));
  model.state.finalWave = null;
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
  game.finalWave = null;
  for (let wave = 0; wave < 3; wave++) skipWave(model);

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
