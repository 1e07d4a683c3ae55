import { expect, test } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { isInView } from "#games/bullet-hell/model/camera";
import { SCANNED, VISITED } from "#games/bullet-hell/model/sector/hunt";
import { countOf, INVULNERABLE, newGame, ofType, run, runUntil, tap } from "../../../play";
import { addDummy, beatBoss, hitsIn, openSpace, sectors, stick } from "./runs";

const OPEN = "size 4 4\nquota 0\nenemy dart 1";
const toGate = (model) => run(model, 2, [{ type: "place", ...model.state.hunt.plan.gate }]);

const attacksOfBoss = (model) => ofType(beatBoss(model, 6), "attack-announced").map(({ text }) => text);

test("the gate is shut until the quota is met, and then leads to the boss", () => {
  const model = openSpace({}, "quota 2\nboss medusa\nenemy dart 1");
  toGate(model);
  addDummy(model, "dart", 60, 0);
  run(model, 5, tap("bomb"));
  expect(model.state.fight).toBeNull();

  addDummy(model, "dart", 60, 0);
  const events = run(model, 1, tap("bomb"));
  expect([countOf(events, "gate-opened"), countOf(events, "boss-entered")]).toEqual([1, 1]);
  expect(model.state.fight.boss.name).toBe("medusa");
});

test("a beaten boss leads to the next sector with a mended hull, and the last to the win", () => {
  const model = newGame(bulletHell, {}, sectors(OPEN, `${OPEN}\nboss professor`));
  model.state.ship.hull = 1;
  model.state.grazes = 300;
  expect(attacksOfBoss(model)).toEqual([
    "Keyhole",
    "Mainspring",
    "Pendulum",
    "Midnight",
    "Epicycles",
    "Eclipse",
  ]);
  expect([model.checkWinner(), model.getStatus().lives, model.state.grazes]).toEqual([null, 3, 0]);

  expect(attacksOfBoss(model).at(-1)).toBe("Golden Ratio");
  expect(model.checkWinner()).toBe(0);
  expect(model.getStatus().score).toBe(6 * 2 * 2000 + 6 * 2 * 5000);
});

test("a single level is won with its own boss", () => {
  const model = newGame(bulletHell, { level: "s0", options: { singleLevel: true } }, sectors(OPEN, OPEN));
  attacksOfBoss(model);
  expect(model.checkWinner()).toBe(0);
});

test("a sector's map depends on the seed, not on how the sectors before it were played", () => {
  const played = newGame(bulletHell, {}, sectors(OPEN, OPEN));
  played.state.random.below(2);
  attacksOfBoss(played);
  const skipped = newGame(bulletHell, { level: "s1" }, sectors(OPEN, OPEN));

  expect(JSON.stringify(played.state.space)).toBe(JSON.stringify(skipped.state.space));
  expect(skipped.state.ship.level).toBe(6);
});

test("the chart fills in as the ship flies", () => {
  const model = openSpace();
  const charted = (mark) => model.state.hunt.minimap.filter((known) => known === mark).length;
  expect([charted(VISITED), charted(SCANNED)]).toEqual([1, 8]);

  run(model, 200, [stick("move", 1, 0)]);
  expect(charted(VISITED)).toBe(2);
});

test("a reload restarts the sector on the same seed, with the new table", () => {
  const model = newGame(bulletHell, {}, sectors("enemy dart 1"));
  const { player } = model.getStatus();
  run(model, 60, [stick("move", 1, 0)]);
  model.reload(sectors("name Edited\nenemy weaver 1"));

  expect(runUntil(model, "sector-entered", 1).text).toBe("Edited");
  expect(model.getStatus().player.x).toBeCloseTo(player.x, -1);
  expect(model.state.space.enemies.nearest(player, 1)[0].kind).toBe("weaver");
});

test("debug invulnerability keeps the ship unhurt, and inspection shows the nine awake QUIDs", () => {
  const model = openSpace();
  addDummy(model, "urchin", 5, 0);
  expect(hitsIn(run(model, 5, [INVULNERABLE]))).toBe(0);
  expect(model.mode.inspect(model.state).regions.filter(({ active }) => active)).toHaveLength(9);
});

test("a stress run keeps that many moving bullets in view, with the ship unhurt and the run unranked", () => {
  const model = newGame(bulletHell, { options: { stress: 5000 } });
  const { bullets } = model.state;
  expect(model.getStatus().bullets).toBe(5000);

  expect(hitsIn(run(model, 60, [stick("move", 0, 1), ...tap("bomb")]))).toBe(0);
  const rows = Array.from({ length: bullets.count }, (_, row) => row);
  const isLive = (row) =>
    isInView(model.state, { x: bullets.x[row], y: bullets.y[row] }, 0.01) && bullets.vx[row] !== 0;
  expect(rows.filter(isLive)).toHaveLength(5000);
  expect(model.state.unranked).toBe("Stress test");
});

test("a map of 100 by 100 QUIDs has enemies in every corner, and shows no more sprites than a small one", () => {
  const model = newGame(bulletHell, {}, sectors("size 100 100\nenemy dart 1"));
  const { space, ship } = model.state;
  for (const x of [0, space.width]) {
    for (const y of [0, space.height]) {
      run(model, 60, [INVULNERABLE, { type: "place", x, y }]);
      expect(space.enemies.around(ship).length).toBeGreaterThan(8);
    }
  }

  expect(model.getSprites().sprites.length).toBeLessThan(30);
});

test("only a run from the first sector is ranked", () => {
  const isRankedFrom = (level) => newGame(bulletHell, { level }).state.unranked === null;
  expect([null, "sector-1", "sector-2"].map(isRankedFrom)).toEqual([true, true, false]);
});

test("a beaten boss leaves one upgrade, unless the run ends with it", () => {
  const model = newGame(bulletHell, {}, sectors(OPEN, OPEN));
  expect([1, 2].map(() => countOf(beatBoss(model), "upgraded"))).toEqual([1, 0]);
});
