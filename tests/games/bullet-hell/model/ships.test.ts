import { expect, test } from "vitest";
import { distance } from "#engine/physics/vector";
import { bulletHell } from "#games/bullet-hell/game";
import { ARENA_START } from "#games/bullet-hell/model/arena";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { autopilotGame, countOf, press, run, tap } from "../../../play";
import { addBullet, addDummy, fightAt, hitsIn, openSpace, pointBeside, shootShip, stick } from "./runs";

const flying = (ship) => openSpace({ options: { ship } });

function fitted(upgrades) {
  const model = flying("kestrel");
  Object.assign(model.state.ship.upgrades, upgrades);
  return model;
}

/** An enemy that stays on its spot. */
const addFort = (model, dx, dy) => Object.assign(addDummy(model, "mill", dx, dy), { health: 100 });

test("each ship has a top speed of its own", () => {
  const speeds = SHIP_NAMES.map((ship) => {
    const model = flying(ship);
    run(model, 60, [stick("move", 1, 0)]);
    return Math.round(model.state.ship.vx * 60);
  });
  expect(speeds).toEqual([168, 204, 144]);
});

test.each(SHIP_NAMES)("the %s teleports 160 px through a wall of bullets, and again within 1.6 s", (ship) => {
  const model = flying(ship);
  const start = { ...model.state.ship };
  for (let dy = -60; dy <= 60; dy += 4) addBullet(model, 80, dy, 0, 0.001);

  const events = run(model, 97, [pointBeside(model, 160, 0), ...tap("teleport")]);
  expect(distance(start, model.state.ship)).toBeCloseTo(160, -1);
  expect([hitsIn(events), countOf(events, "teleport-ready"), model.state.record.teleports]).toEqual([
    0, 1, 1,
  ]);
});

test("the Shrike's pellets fall short of a far enemy", () => {
  const hits = [120, 280].map((dx) => {
    const model = flying("shrike");
    addFort(model, dx, 0);
    return countOf(run(model, 50, [pointBeside(model, dx, 0), ...tap("fire")]), "enemy-hit");
  });
  expect(hits).toEqual([5, 0]);
});

test("the Shrike's dash stops at its reach, and cuts what it passes", () => {
  const model = flying("shrike");
  const { x } = model.state.ship;
  const urchin = addDummy(model, "urchin", 80, 0);
  run(model, 1, [pointBeside(model, 300, 0), ...tap("teleport")]);
  expect([model.state.ship.x - x, urchin.health]).toEqual([expect.closeTo(170), 7]);
});

test("the Shrike's bomb goes on burning what comes near, and leaves the rest", () => {
  const model = flying("shrike");
  addBullet(model, -150, 0, 1, 0);
  addBullet(model, 200, 0, 0, 0.001);
  const fort = addFort(model, 0, 70);
  run(model, 200, tap("bomb"));
  expect([model.state.bullets.count, fort.health]).toEqual([1, 55]);
});

test("the Condor's shell bursts on a neighbour for half", () => {
  const model = flying("condor");
  const [fort, beside] = [addFort(model, 120, 0), addFort(model, 110, 50)];
  run(model, 30, [pointBeside(model, 120, 0), ...tap("fire")]);
  expect(100 - beside.health).toBeCloseTo((100 - fort.health) / 2);
  expect(fort.health).toBeLessThan(100);
});

test("the Condor's teleport leaves a gun for five seconds", () => {
  const model = fightAt("keyhole", { options: { ship: "condor", build: "bare" } });
  model.state.fight.barrage.scripts = [];
  expect(countOf(run(model, 600, [pointBeside(model, 100, 0), ...tap("teleport")]), "boss-hit")).toBe(14);
});

test("the Condor's bomb turns every bullet on the enemy", () => {
  const model = flying("condor");
  const fort = addFort(model, 0, -120);
  for (const dx of [-100, 100]) addBullet(model, dx, 0, 0, 1);
  run(model, 90, tap("bomb"));
  expect([model.state.bullets.count, fort.health]).toEqual([0, expect.closeTo(98.6)]);
});

test("a Glass heart never has a shield", () => {
  const model = fightAt("geometry", { options: { build: "sniper" } });
  expect(model.state.ship).toMatchObject({ upgrades: { glass: 1 }, hasShield: false });
  expect(countOf(shootShip(model), "hull-hit")).toBe(1);
});

test("a Comet at full thrust rams unharmed, and at rest does not", () => {
  const hits = [1, 0].map((thrust) => {
    const model = fitted({ comet: 1 });
    run(model, 1, [stick("move", thrust, 0)]);
    addDummy(model, "carrier", 5, 0).isAlert = true;
    return hitsIn(run(model, 5));
  });
  expect(hits).toEqual([0, 1]);
});

test("a Railgun and a Sunbeam strike a whole row", () => {
  for (const upgrades of [{ rail: 1 }, { sunbeam: 1 }]) {
    const model = fitted(upgrades);
    const [, far] = [addFort(model, 90, 0), addFort(model, 220, 0)];
    run(model, 150, [pointBeside(model, 90, 0), press("fire"), press("focus")]);
    expect(far.health).toBeLessThan(100);
  }
});

test("a Glaive cuts on its way out and back, and is caught", () => {
  const model = fitted({ glaive: 1 });
  const fort = addFort(model, 100, 0);
  model.state.ship.reloads.glaive = 1;
  run(model, 130, [pointBeside(model, 100, 0), ...tap("fire")]);
  expect([100 - fort.health, model.state.shots.count]).toEqual([expect.closeTo(1 + 2 * 1.4), 0]);
});

test("Singularity rests between holes, so that a ship cannot live in one", () => {
  const model = fitted({ singularity: 1 });
  const holes = [0, 1, 2, 3, 4].map(() => countOf(run(model, 100, tap("teleport")), "hole-opened"));
  expect(holes).toEqual([1, 0, 0, 0, 1]);
});

test("Practice starts again on a hit, if asked, and fires again within a second", () => {
  const model = fightAt("keyhole", { options: { restart: "hit" } });
  const { state } = model;
  const { health } = state.fight.boss;
  run(model, 60, [pointBeside(model, 0, -100), press("fire"), ...tap("bomb")]);
  expect(state.fight.boss.health).toBeLessThan(health);

  expect(countOf(shootShip(model), "practice-restarted")).toBe(1);
  expect(state.ship).toMatchObject({ ...ARENA_START, hull: 3, hasShield: true, bombs: 2 });
  expect(state.bullets.count).toBe(0);
  run(model, 20);
  expect(state.fight.boss.health).toBe(health);
  run(model, 40);
  expect(state.fight).toMatchObject({ phase: "attack", isFlawless: true });
});

test("outside Practice, the option to restart does nothing", () => {
  expect(countOf(shootShip(openSpace({ options: { restart: "hit" } })), "practice-restarted")).toBe(0);
});

test.each([
  ["shrike", "storm"],
  ["condor", "hive"],
  ["kestrel", "trickster"],
])("a replay of the %s with the %s build seeks to the very same state", (ship, build) => {
  const model = autopilotGame(bulletHell, { level: "sector-3", options: { ship, build } });
  run(model, 1900);
  expect(model.seek(1900).hash()).toBe(model.hash());
});
