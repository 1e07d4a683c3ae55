import { expect, test } from "vitest";
import { quidAt, quidsApart } from "#engine/physics/quid-grid";
import { distance } from "#engine/physics/vector";
import { bulletHell } from "#games/bullet-hell/game";
import { isInView } from "#games/bullet-hell/model/camera";
import { ENEMY_KINDS, ENEMY_NAMES } from "#games/bullet-hell/model/enemies/enemy-kinds";
import { QUID_WIDTH } from "#games/bullet-hell/model/sector/sector-plan";
import { countOf, INVULNERABLE, newGame, press, run, runUntil, tap } from "../../../play";
import {
  addDummy,
  addEnemy,
  hitsIn,
  LONG_AFTER_THE_CALM,
  openSpace,
  pointAt,
  pointBeside,
  stick,
} from "./runs";

function facing(kind, changes = {}) {
  const model = openSpace(changes);
  return { model, enemy: addEnemy(model, kind, 140, 0) };
}

function headings({ state: { bullets } }) {
  return Array.from({ length: bullets.count }, (_, row) => Math.atan2(bullets.vy[row], bullets.vx[row]));
}

test.each([
  ["dart", 1, 1],
  ["trident", 3, 2],
  ["weaver", 5, 3],
  ["blinker", 8, 1],
  ["urchin", 12, 2],
])("the %s fires a %i-way volley, %i deep", (kind, ways, each) => {
  const { model } = facing(kind);
  runUntil(model, "enemy-shot");
  expect(model.getStatus().bullets).toBe(ways * each);
});

test.each(ENEMY_NAMES.filter((kind) => kind !== "urchin"))("a %s hits a ship that stands still", (kind) => {
  expect(hitsIn(run(facing(kind).model, 900))).toBeGreaterThan(0);
});

test("a weaver's bullets swing from side to side, and a trident's fly straight", () => {
  const swing = (kind) => {
    const { model } = facing(kind);
    runUntil(model, "enemy-shot");
    const [before] = headings(model);
    run(model, 36, [INVULNERABLE]);
    return Math.abs(Math.sin(headings(model)[0] - before));
  };
  expect(swing("weaver")).toBeGreaterThan(0.7);
  expect(swing("trident")).toBe(0);
});

test("a blinker shows where it will appear, then appears there", () => {
  const { model, enemy } = facing("blinker");
  while (!enemy.destination) model.step();
  const { destination } = enemy;
  expect(countOf(run(model, 30), "enemy-blink")).toBe(0);
  expect(distance(enemy, destination)).toBeGreaterThan(100);

  runUntil(model, "enemy-blink", 30);
  expect(distance(enemy, destination)).toBe(0);
});

test.each(["sniper", "rammer"])(
  "a %s's line holds still for half a second, and stepping off it is safe",
  (kind) => {
    const { model, enemy } = facing(kind);
    runUntil(model, "enemy-warning");
    while (enemy.timer > 30) model.step();
    const line = enemy.rotation;

    const events = run(model, 30, [stick("move", Math.round(Math.sin(line)), -Math.round(Math.cos(line)))]);
    expect(enemy.rotation).toBe(line);
    expect(countOf(events, "enemy-shot") + countOf(events, "enemy-ram")).toBe(0);
    expect(hitsIn(run(model, 60, [stick("move", 0, 0)]))).toBe(0);
  },
);

test("a carrier launches mites, never a swarm, and they pay nothing", () => {
  const { model, enemy } = facing("carrier");
  run(model, 1800, [INVULNERABLE]);
  const { space, ship, hunt } = model.state;
  expect(space.enemies.count).toBe(7);

  space.enemies.remove(enemy);
  expect(countOf(run(model, 1, tap("bomb")), "enemy-killed")).toBe(6);
  expect([model.getStatus().score, ship.experience, hunt.kills]).toEqual([0, 0, 0]);
});

test("a flight through empty space meets unpaid mites within ten seconds, but a resting ship is left alone", () => {
  const model = openSpace({}, "size 30 30\nenemy dart 1");
  const { space, ship } = model.state;
  run(model, 700, [{ type: "place", x: 2000, y: 2000 }]);
  expect(space.enemies.count).toBe(0);

  run(model, 1, [stick("move", 1, 0), pointBeside(model, 0, 50)]);
  runUntil(model, "enemy-shot", 600);
  expect(space.enemies.nearest(ship, 4).map(({ isLaunched }) => isLaunched)).toEqual(Array(4).fill(true));
});

test("a kill pays points and experience, and counts for the gate", () => {
  const model = openSpace();
  const urchin = addDummy(model, "urchin", 80, 0);
  while (urchin.health > 0) model.step([pointAt(model, urchin), press("fire")]);
  expect([model.getStatus().score, model.state.ship.experience, model.state.hunt.kills]).toEqual([350, 3, 1]);
});

test("a sector pays for 60 kills beyond its quota, and no more", () => {
  const model = openSpace({}, "size 6 6\nquota 5\nenemy dart 1");
  for (let kill = 0; kill < 70; kill++) {
    const mite = addDummy(model, "mite", 40, 0);
    while (mite.health > 0) model.step([pointAt(model, mite), press("fire"), ...tap("card-1")]);
    model.state.hunt.chain.kills = 0;
  }
  expect([model.state.record.kills, model.getStatus().score]).toEqual([70, 65 * 30]);
});

test("a sector starts calm: one more enemy gives chase every six seconds, the nearest first", () => {
  const model = openSpace();
  model.state.hunt.age = 0;
  const darts = [150, -100, 200].map((dx) => addDummy(model, "dart", dx, 0));
  const alertAfter = (ticks) => {
    run(model, ticks);
    return darts.map(({ isAlert }) => isAlert);
  };
  expect(alertAfter(359)).toEqual([false, false, false]);
  expect(alertAfter(1)).toEqual([false, true, false]);
  expect(alertAfter(360)).toEqual([true, true, false]);
});

test("an enemy that is shot fights back even in the calm, and its death alerts another", () => {
  const model = openSpace();
  model.state.hunt.age = 0;
  const [shot, other] = [100, -100].map((dx) => addDummy(model, "urchin", dx, 0));

  run(model, 20, [pointAt(model, shot), ...tap("fire")]);
  expect([shot.isAlert, other.isAlert]).toEqual([true, false]);
  while (shot.health > 0) model.step([pointAt(model, shot), press("fire")]);
  expect([other.isAlert, model.state.tick < 360]).toEqual([true, true]);
});

test("the ship shoves aside an enemy that has not noticed it", () => {
  const model = openSpace();
  model.state.hunt.age = 0;
  const urchin = addDummy(model, "urchin", 4, -60);

  expect(hitsIn(run(model, 60, [press("up")]))).toBe(0);
  expect(urchin.x - model.state.ship.x).toBeGreaterThan(18);
});

test("a newcomer who only holds W is neither fired on nor hurt for six seconds", () => {
  for (let seed = 0; seed < 10; seed++) {
    const events = run(newGame(bulletHell, { seed: String(seed) }), 359, [press("up")]);
    expect(countOf(events, "enemy-shot") + hitsIn(events)).toBe(0);
  }
});

test("a shot hits at point-blank range, and across a QUID border", () => {
  const model = openSpace();
  run(model, 60, [INVULNERABLE, { type: "place", x: 2 * QUID_WIDTH - 3, y: 600 }]);
  addDummy(model, "mite", 4, 0);
  expect(countOf(run(model, 1, [pointBeside(model, 50, 0), ...tap("fire")]), "enemy-killed")).toBe(1);
});

test("enemies attack sooner on each harder difficulty", () => {
  const shots = ["rogue", "classic", "master", "inhuman"].map((difficulty) =>
    countOf(run(facing("dart", { difficulty }).model, 1200, [INVULNERABLE]), "enemy-shot"),
  );
  for (const harder of [1, 2, 3]) expect(shots[harder]).toBeGreaterThan(shots[harder - 1]);
});

test("in a whole sector, only the nine QUIDs move, and nothing fires unseen without a warning line", () => {
  const model = newGame(bulletHell, { level: "sector-3" });
  const { space, ship } = model.state;
  const all = space.enemies.around(ship, 10);
  const places = [...all, ...space.solids.around(ship, 10)];
  let attacks = 0;
  model.state.hunt.age = LONG_AFTER_THE_CALM;

  for (let tick = 0; tick < 900; tick++) {
    const before = places.map(({ x, y, rotation }) => ({ x, y, rotation }));
    const due = all.filter(({ phase, timer }) => phase === "wind-up" && timer === 0);
    const events = model.step(tick === 0 ? [INVULNERABLE, stick("move", 0.5, 0.5)] : []);

    const stirred = before.filter(
      ({ x, rotation }, n) => x !== places[n].x || rotation !== places[n].rotation,
    );
    expect(
      stirred.every((body) => quidsApart(quidAt(space.layout, body), quidAt(space.layout, ship)) <= 1),
    ).toBe(true);

    const hasLine = due.some(({ kind }) => ENEMY_KINDS[kind].showsLine);
    for (const shot of events.filter(({ type }) => type === "enemy-shot")) {
      expect(hasLine || isInView(model.state, shot)).toBe(true);
      attacks++;
    }
  }
  expect(attacks).toBeGreaterThan(10);
});
