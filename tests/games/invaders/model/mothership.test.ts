import { expect, test } from "vitest";
import { distance } from "#engine/physics/vector";
import { CENTRE_STAGE, isArriving } from "#games/invaders/model/mothership/mothership";
import { SHOTS } from "#games/invaders/model/projectiles";
import { INVULNERABLE, ofType, run, runUntil } from "../../../play";
import { battle, loseLife, parade, placeAt, range, shootFrom } from "./battle";

/** The Warden, hanging still in the middle. */
function target() {
  const { model, game } = range("mothership warden", { difficulty: "master" });
  game.bunkers = [];
  run(model, 185);
  return { model, game, ship: game.mothership };
}

function destroyPods(model) {
  for (const x of [276, 364]) for (let shot = 0; shot < 5; shot++) shootFrom(model, x);
  model.state.capsules = [];
  model.state.cannons[0].weapon = null;
}

/** A Warden that is about to burn its beam down the middle. */
function beamer(difficulty) {
  const { model, game } = parade("bunkers slices\nmothership warden", { difficulty });
  if (difficulty === "master") game.bunkers = [];
  model.step();
  game.mothership.turn = 1;
  runUntil(model, "mothership-charged");
  return { model, game };
}

test("a mothership comes when its escort is gone, and the wave goes on", () => {
  const { model, game } = range("mothership warden\nrow S");
  run(model, 200);
  expect(game.mothership).toBeNull();

  const events = [...shootFrom(model, 320), ...run(model, 300)];
  expect(ofType(events, "mothership-arrived")).toMatchObject([{ text: "The Warden" }]);
  expect(ofType(events, "wave-cleared")).toEqual([]);
});

test("a mothership cannot be hurt until it has arrived", () => {
  const { model, game } = range("mothership warden", { difficulty: "master" });
  game.bunkers = [];
  run(model, 50);
  expect(ofType(shootFrom(model, 276), "deflected")).toHaveLength(1);
  expect(game.mothership.pods.map(({ health }) => health)).toEqual([5, 5]);
});

test("its arrival and its fall cost no weapon time, and no miss", () => {
  const { model, game } = parade("mothership warden");
  const [cannon] = game.cannons;
  game.bunkers = [];
  shootFrom(model, 40);
  expect(game.report).toMatchObject({ shots: 0, misses: 0 });

  cannon.weapon = { kind: "lance", ticks: 2 };
  while (isArriving(game.mothership)) model.step();
  Object.assign(game.mothership, { pods: [], hull: 1, x: 500 });
  game.shots.fire(SHOTS.bolt, 500, game.mothership.y + 30, 0, -8);
  const { x, y } = runUntil(model, "mothership-killed");
  expect(cannon.weapon).not.toBeNull();
  expect(distance({ x, y }, CENTRE_STAGE)).toBeLessThan(8);
});

test("under a mothership, a shot into a bunker is neither a hit nor a miss", () => {
  const { model, game } = parade("bunkers slices\nmothership warden");
  while (!game.mothership || isArriving(game.mothership)) model.step();
  shootFrom(model, game.bunkers[0].x + 8);
  expect(game.report).toMatchObject({ shots: 0, misses: 0 });
});

test("while a pod lives, shots bounce off the hull and the eye", () => {
  const { model, ship } = target();
  for (const x of [320, 296]) expect(ofType(shootFrom(model, x), "deflected")).toHaveLength(1);
  expect(ship.hull).toBe(64);
});

test("a pod takes five hits, earns 150 points times the multiplier and drops a power-up", () => {
  const { model, game, ship } = target();
  const podsLeft = [1, 2, 3, 4, 5].map(() => shootFrom(model, 276) && ship.pods.length);
  expect(podsLeft).toEqual([2, 2, 2, 2, 1]);
  expect([game.score, game.capsules.length]).toEqual([150 * 2, 1]);
});

test("with the pods gone the hull can be hurt, and the eye doubly", () => {
  const { model, ship } = target();
  destroyPods(model);
  expect([296, 320].map((x) => shootFrom(model, x) && ship.hull)).toEqual([63, 61]);
});

test("a dead mothership earns its points and ends the wave", () => {
  const { model, game, ship } = target();
  destroyPods(model);
  while (ship.hull > 0) shootFrom(model, 320);

  expect(runUntil(model, "mothership-killed").points).toBe(1000 * 8);
  runUntil(model, "wave-started");
  expect(game.waveNumber).toBe(2);
});

test.each([
  [1, 2],
  [2, 2],
])("with %i of two lives left, a mothership's wreck leaves %i", (before, after) => {
  const { model, game, ship } = target();
  Object.assign(ship, { pods: [], hull: 1 });
  game.lives = before;
  shootFrom(model, 320);
  runUntil(model, "mothership-killed");
  expect(game.lives).toBe(after);
});

test("at half its hull it is enraged, once: it drops a power-up and attacks more often", () => {
  const attacksAt = (hull) => {
    const { model, game, ship } = target();
    Object.assign(ship, { pods: [], hull });
    const rages = ofType(
      [320, 320].flatMap((x) => shootFrom(model, x)),
      "mothership-enraged",
    ).length;
    const capsules = game.capsules.length;
    game.truce = 0;
    return {
      rages,
      capsules,
      attacks: ofType(run(model, 2400, [INVULNERABLE]), "mothership-charged").length,
    };
  };

  const [calm, enraged] = [64, 34].map(attacksAt);
  expect([calm, enraged]).toMatchObject([
    { rages: 0, capsules: 0 },
    { rages: 1, capsules: 1 },
  ]);
  expect(enraged.attacks).toBeGreaterThan(calm.attacks);
});

test("the beam starts where its warning stood", () => {
  const { model, game } = beamer("master");
  const { x } = game.mothership;
  model.step([placeAt(100)]);
  expect(Math.abs(runUntil(model, "beam-burned").x - x)).toBeLessThan(2);
});

test.each([
  ["warden", ["beam", "curtain", "volley"]],
  ["empress", ["brood", "curtain", "volley"]],
  ["prism", ["hail", "jaws", "volley"]],
  ["eclipse", ["beam", "curtain", "hail", "jaws", "volley"]],
])("the %s announces each of %j at least half a second ahead", (name, attacks) => {
  const { model, game } = parade(`mothership ${name}`, { difficulty: "inhuman" });
  const announced = new Set();
  let chargedAt = null;

  for (let tick = 0; tick < 1800; tick++) {
    for (const { type, text } of model.step([INVULNERABLE])) {
      if (type === "mothership-charged") chargedAt = announced.add(text) && game.tick;
      if (!["plasma-fired", "beam-burned", "shard-fell"].includes(type)) continue;
      expect(game.tick - (chargedAt ?? game.tick)).toBeGreaterThanOrEqual(30);
    }
  }
  expect([...announced].sort()).toEqual(attacks);
});

test("a volley is aimed at the cannon", () => {
  const { model, game } = parade("mothership warden", { difficulty: "inhuman" });
  model.step([placeAt(60)]);
  runUntil(model, "cannon-hit");
  expect(game.mothership.turn).toBeLessThanOrEqual(1);
});

test("the beam follows the cannon and kills it, but never reaches a corner", () => {
  const open = beamer("master");
  expect(ofType(run(open.model, 160, [placeAt(440)]), "cannon-hit")).toHaveLength(1);

  const { model, game } = beamer("master");
  game.mothership.x = 540;
  expect(ofType(run(model, 160, [placeAt(604)]), "cannon-hit")).toEqual([]);
});

test("a bunker holds the beam off for a moment, and is eaten through", () => {
  const { model, game } = beamer("classic");
  runUntil(model, "beam-burned");
  run(model, 20);
  expect(game.lives).toBe(3);

  runUntil(model, "cannon-hit", 90);
  expect(game.bunkers[1].strengths[4]).toBe(0);
});

test("a lost life breaks off the attack", () => {
  const { model, game } = beamer("master");
  model.step([placeAt(40)]);
  runUntil(model, "beam-burned");
  loseLife(model);
  expect(game.mothership.beamEnd).toBeNull();
});

test("the Empress is shielded for as long as her brood lives", () => {
  const { model, game } = parade("mothership empress", { difficulty: "master" });
  model.step([INVULNERABLE]);
  runUntil(model, "brood-hatched");
  expect(game.aliens.map(({ species }) => species)).toEqual(["diver", "diver", "diver"]);

  Object.assign(game.mothership, { pods: [], hull: 1 });
  game.truce = 1e9;
  game.shots.fire(SHOTS.bolt, game.mothership.x, game.mothership.y + 30, 0, -8);
  expect(ofType(model.step(), "deflected")).toHaveLength(1);

  game.aliens = [];
  game.shots.fire(SHOTS.bolt, game.mothership.x, game.mothership.y + 30, 0, -8);
  model.step();
  expect(game.mothership.hull).toBe(0);
});

test("the Prism's mirrors send some shots back, and let others through", () => {
  const { model } = range("mothership prism");
  run(model, 185, [INVULNERABLE]);
  const events = Array.from({ length: 12 }, () => shootFrom(model, 320)).flat();
  for (const type of ["reflected", "mothership-hit"]) expect(ofType(events, type).length).toBeGreaterThan(1);
});

test("only a bomb that goes off beneath the Eclipse opens it, for four seconds", () => {
  const { model, game } = range("mothership eclipse");
  game.bunkers = [];
  run(model, 185);
  const outcomeAt = (x) => shootFrom(model, x).find(({ type }) => /deflected|mothership-/.test(type))?.type;

  expect([320, 176, 320, 272, 320].map(outcomeAt)).toEqual([
    "deflected",
    undefined,
    "deflected",
    "mothership-exposed",
    "mothership-hit",
  ]);
  run(model, 240);
  expect(outcomeAt(320)).toBe("deflected");
});

test("a mothership that is left alone sinks and lands", () => {
  const { model } = battle("mothership warden");
  model.step([INVULNERABLE]);
  runUntil(model, "invaded", 5 * 3600);
  run(model, 120);
  expect(model.checkWinner()).toBe("enemy");
});
