import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { distance } from "#engine/physics/vector";
import { multiplierOf } from "#games/bullet-hell/model/onslaught/casualties";
import { MINUTE } from "#games/bullet-hell/model/onslaught/onslaught";
import { MOST_CORES } from "#games/bullet-hell/model/onslaught/stardust";
import { countOf, INVULNERABLE, press, run, runUntil, tap } from "../../../play";
import { hitsIn, pointBeside } from "../model/runs";
import { addToHorde, emptyField, namesIn } from "./fields";

const fireAt = (model, dx, dy) => [pointBeside(model, dx, dy), press("fire")];

test("one shot kills a gnat, for 5 points", () => {
  const model = emptyField();
  const gnat = addToHorde(model, "gnat", 120, 0);

  run(model, 20, fireAt(model, 120, 0));
  expect([gnat(), model.state.score, model.state.record.kills]).toEqual([undefined, 5, 1]);
});

test("a heap of enemies spreads out as it closes in", () => {
  const model = emptyField();
  const { horde } = model.state.onslaught;
  for (let index = 0; index < 60; index++) addToHorde(model, "gnat", 250 + (index % 8), index / 8);

  run(model, seconds(3));
  const bodies = Array.from({ length: horde.count }, (_, row) => horde.circleOf(row));
  const gaps = bodies.flatMap((a, index) => bodies.slice(index + 1).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(7);
  expect(Math.max(...bodies.map((body) => distance(body, model.state.ship)))).toBeLessThan(200);
});

test("to be caught by a crowd costs one hit, kills those near, and ends the multiplier", () => {
  const model = emptyField();
  run(model, seconds(31));
  expect(multiplierOf(model.state.onslaught)).toBe(2);
  for (let index = 0; index < 20; index++)
    addToHorde(model, "husk", 50 * Math.cos(index), 50 * Math.sin(index));

  expect(hitsIn(run(model, seconds(8)))).toBe(1);
  expect([namesIn(model), multiplierOf(model.state.onslaught)]).toEqual([[], 1]);
});

test.each(["kestrel", "shrike", "condor"])(
  "the %s's bomb kills the small fry near it, however tough",
  (ship) => {
    const model = emptyField({ options: { ship } });
    Object.assign(model.state.onslaught, { clock: 14 * MINUTE, wave: 14 });
    const husk = addToHorde(model, "husk", -140, 0);
    const elite = addToHorde(model, "juggernaut", 0, 140);

    run(model, 2, tap("bomb"));
    expect(husk()).toBeUndefined();
    expect(elite()).toBeDefined();
  },
);

test("a pod bursts into three gnats", () => {
  const model = emptyField();
  const pod = addToHorde(model, "pod", 150, 0);

  model.step(fireAt(model, 150, 0));
  while (pod()) model.step();
  expect(namesIn(model)).toEqual(["gnat", "gnat", "gnat"]);
});

test.each([
  ["stays on its line is hit", [], 1],
  ["steps aside is not", [press("up")], 0],
])("a lancer warns for over half a second, and a ship that %s", (_, actions, hits) => {
  const model = emptyField();
  addToHorde(model, "lancer", 140, 0);

  runUntil(model, "charge-warning");
  expect(countOf(run(model, seconds(0.5)), "horde-charge")).toBe(0);
  expect(hitsIn(run(model, seconds(1), actions))).toBe(hits);
});

test("a hundred spitters fire no faster than a few, and none from off the screen", () => {
  const model = emptyField();
  for (let index = 0; index < 100; index++) addToHorde(model, "spitter", 4 * index - 200, -230);

  expect(countOf(run(model, seconds(1.5), [INVULNERABLE]), "enemy-shot")).toBe(0);
  const shots = countOf(run(model, seconds(7)), "enemy-shot");
  expect(shots).toBeGreaterThan(15);
  expect(shots).toBeLessThanOrEqual(30);
});

test("an enemy that is left behind comes on again ahead, but a locust flies away", () => {
  const model = emptyField();
  const husk = addToHorde(model, "husk", 0, 100);
  addToHorde(model, "locust", 100, 0, 0);

  run(model, seconds(3.2), [press("up")]);
  expect(husk().dy).toBeLessThan(0);
  expect(namesIn(model)).toEqual(["husk"]);
});

test("an elite leaves a core where it fell, which starts the stardust", () => {
  const model = emptyField();
  const { onslaught } = model.state;
  const elite = addToHorde(model, "bombard", 0, -150);
  onslaught.horde.extra.health[0] = 1;

  run(model, seconds(1), fireAt(model, 0, -150));
  expect([elite(), onslaught.drops.length, onslaught.motes.count]).toEqual([undefined, 1, 0]);
  run(model, seconds(2), [press("up")]);
  expect(onslaught.cores).toBe(1);
  expect(onslaught.motes.count).toBeGreaterThan(0);
});

test("full stardust is over 3,000 shots, and burns a first-minute husk before it arrives", () => {
  const model = emptyField();
  model.state.onslaught.cores = MOST_CORES;
  const husk = addToHorde(model, "husk", 330, 0);

  expect(hitsIn(run(model, seconds(12)))).toBe(0);
  expect(husk()).toBeUndefined();
  expect(model.getStatus().bullets).toBeGreaterThan(3000);
});
