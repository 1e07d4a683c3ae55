import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { quidAt, quidsApart } from "#engine/physics/quid-grid";
import { distance } from "#engine/physics/vector";
import { bulletHell } from "#games/bullet-hell/game";
import { HULL_RADIUS } from "#games/bullet-hell/model/player/ship";
import { ASTEROID_SHAPES } from "#games/bullet-hell/model/sector/asteroids";
import { fillAround, generateSector } from "#games/bullet-hell/model/sector/generator";
import { countOf, newGame, run } from "../../../play";
import { hitsIn, sectors } from "./runs";

const CROWDED = "size 4 4\nasteroids 12\nenemies 12\nquota 96\nenemy carrier 1";
const FULL = `${CROWDED}\nsites relay relay derelict mill forge prism`;
const crowded = sectors(CROWDED, FULL, ...["mines", "ice", "wells"].map((name) => `${FULL}\nhazard ${name}`));
const tables = [...levelsOf(bulletHell).values(), ...crowded.values()];
const everything = (grid) => grid.around({ x: 0, y: 0 }, 100);

/** The least room between two bodies' bounding circles, or one and the edge, found without the QUIDs. */
function narrowestLane(bodies, { width, height }) {
  const sorted = bodies.map(({ x, y, shape }) => ({ x, y, reach: shape.reach })).sort((a, b) => a.x - b.x);
  let narrowest = Number.POSITIVE_INFINITY;

  for (const [index, a] of sorted.entries()) {
    narrowest = Math.min(narrowest, Math.min(a.x, a.y, width - a.x, height - a.y) - a.reach);
    for (let next = index + 1; sorted[next]?.x < a.x + 130; next++) {
      const b = sorted[next];
      narrowest = Math.min(narrowest, Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - a.reach - b.reach);
    }
  }
  return narrowest;
}

test("the placement rules hold on 1,000 seeds", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const table = tables[seed % tables.length];
    const { space, plan } = generateSector(table, String(seed));
    const { start, gate, sites } = plan;
    const enemies = everything(space.enemies);
    const bodies = [...everything(space.solids), ...everything(space.mines), ...enemies];
    const roomAt = (point, among) =>
      Math.min(...among.map((body) => distance(body, point) - body.shape.reach));

    // Discs with room for the ship between any two cannot wall anything in, so the gate can be reached.
    expect(narrowestLane(bodies, space)).toBeGreaterThan(2 * HULL_RADIUS);
    expect(roomAt(gate, bodies)).toBeGreaterThan(60);
    expect(quidsApart(quidAt(space.layout, gate), quidAt(space.layout, start))).toBeGreaterThan(1);
    expect(roomAt(start, bodies)).toBeGreaterThan(60);
    expect(roomAt(start, enemies)).toBeGreaterThan(400);
    expect(new Set([start, gate, ...sites].map(({ x, y }) => `${x},${y}`)).size).toBe(table.sites.length + 2);
    expect(enemies.length).toBeGreaterThanOrEqual(table.quota);
  }
});

test("the start is safe for as long as the ship stays there", () => {
  for (const level of levelsOf(bulletHell).keys()) {
    const events = run(newGame(bulletHell, { level, difficulty: "inhuman" }), 600);
    expect(hitsIn(events) + countOf(events, "enemy-shot")).toBe(0);
  }
});

test("a seed gives the same map every time, and another seed another", () => {
  const mapOf = (seed) => JSON.stringify(newGame(bulletHell, { seed }).state.space);
  expect(mapOf("1")).toBe(mapOf("1"));
  expect(mapOf("1")).not.toBe(mapOf("11"));
});

test("a sector has its file's size and mix, and all six shapes of asteroid", () => {
  const table = sectors("size 12 7\nenemies 4\nenemy sniper 3\nenemy weaver 1").get("s0");
  const { space } = generateSector(table, "1");
  const kinds = everything(space.enemies).map(({ kind }) => kind);

  expect([space.width, space.height]).toEqual([12 * 704, 7 * 416]);
  expect(new Set(kinds)).toEqual(new Set(["sniper", "weaver"]));
  expect(kinds.filter((kind) => kind === "sniper").length / kinds.length).toBeCloseTo(0.75, 1);
  expect(new Set(everything(space.solids).map(({ sheet }) => sheet))).toEqual(
    new Set(Object.keys(ASTEROID_SHAPES)),
  );
});

test("a large map is made as the ship comes near, and the same whichever way it came", () => {
  const table = sectors("size 100 100\nenemy dart 2\nenemy carrier 1").get("s0");
  const far = { x: 50 * 704, y: 50 * 416 };
  const reachedBy = (detour) => {
    const { space, plan } = generateSector(table, "1");
    expect(space.enemies.count).toBeLessThan(500);
    for (const point of [detour, far]) fillAround(space, plan, point);
    return [...space.solids.around(far, 3), ...space.enemies.around(far, 3)].map(({ x, y, shape }) => [
      x,
      y,
      shape,
    ]);
  };

  const fromTheWest = reachedBy({ x: 46 * 704, y: far.y });
  expect(fromTheWest.length).toBeGreaterThan(300);
  expect(reachedBy({ x: far.x, y: 54 * 416 })).toEqual(fromTheWest);
});
