import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";
import { FIELD } from "#games/duel/model/field";
import { ofType, run, runUntil } from "../../../play";
import {
  alliesOf,
  bodiesOf,
  doom,
  FIRST_ROWS,
  fight,
  fightWithoutShips,
  livesOf,
  QUIET,
  rowsOf,
} from "./match";

test("13 by 6 enemies start with the upper rows facing down, each in its ally's colour", () => {
  const model = fight();
  expect(rowsOf(model)).toEqual(FIRST_ROWS);

  const enemies = model.getSprites().sprites.filter(({ layer }) => layer === "enemies");
  expect(enemies).toHaveLength(78);
  for (const { y, sheet } of enemies) expect(sheet).toBe(y < 180 ? "duel/ally-top" : "duel/ally-bottom");
});

test.each([
  [0, 1000],
  [49, 1000],
  [50, 840],
  [100, 680],
  [150, 520],
  [200, 360],
  [250, 200],
  [700, 200],
])("after %i hits, the grid steps every %i ms", (hits, ms) => {
  const model = fight(QUIET);
  model.state.hits = hits;
  const ticks = (25 * ms * 60) / 1000;

  expect(ofType(run(model, ticks - 1), "march")).toHaveLength(24);
  expect(ofType(model.step(), "march")).toHaveLength(1);
});

test("the grid marches to and fro in steps of 1/45 of the field, and never descends", () => {
  const model = fight(QUIET);
  const heights = bodiesOf(model).map(({ y }) => y);
  const places = [320, ...ofType(run(model, 60 * 30), "march").map(({ x }) => x)];
  const steps = places.slice(1).map((x, index) => x - places[index]);

  expect(new Set(steps)).toEqual(new Set([FIELD.width / 45, -FIELD.width / 45]));
  expect(bodiesOf(model).map(({ y }) => y)).toEqual(heights);
});

const widestGap = {
  rows: [0, 1].map((seat) => [..."xxxxxx..xxxxxxx"].map((cell) => (cell === "x" ? seat : null))),
};

test.each([...levelsOf(duel), ["the widest gap", widestGap]])(
  "on %s, the grid stays in the field and no ship position is safe",
  (_name, level) => {
    const model = fight({ ...level, ...QUIET });
    const lanes = new Set();
    for (let step = 0; step < 60; step++) {
      runUntil(model, "march");
      for (const { x } of bodiesOf(model)) lanes.add(x);
    }

    expect(Math.max(...[...lanes].map((x) => Math.abs(x - 320))) + 10).toBeLessThanOrEqual(FIELD.width / 2);
    for (let x = FIELD.x + 12; x <= FIELD.x + FIELD.width - 12; x++) {
      expect(Math.min(...[...lanes].map((lane) => Math.abs(lane - x)))).toBeLessThanOrEqual(10);
    }
  },
);

test.each([0, 1])("ship %i is struck by a blast 10 px off its middle, and missed at 13", (seat) => {
  const lives = [10, -10, 13, -13].map((offset) => {
    const model = fight(QUIET);
    doom(model, seat, offset);
    run(model, 5);
    return livesOf(model)[seat];
  });
  expect(lives).toEqual([2, 2, 3, 3]);
});

test("two enemies are drawn four times a second, and swap when they face opposite ways", () => {
  const model = fight({ fire: [0, 0] });
  const swaps = ofType(run(model, 60 * 100), "swap").length / 2;

  expect(swaps).toBeGreaterThan(170);
  expect(swaps).toBeLessThan(230);
  expect(rowsOf(model)).not.toEqual(FIRST_ROWS);
  expect(alliesOf(model)).toEqual([39, 39]);
});

test("enemies that face the same way never swap", () => {
  const model = fight({ fire: [0, 0], rows: [[0, 0, 0]] });
  expect(ofType(run(model, 600), "swap")).toEqual([]);
});

test("a swap is seen: the two glide to each other's places", () => {
  const model = fight({ fire: [0, 0], rows: [[0], [1]] });
  const heights = () => bodiesOf(model).map(({ y }) => y);
  runUntil(model, "swap");
  model.state.level = { ...model.state.level, ...QUIET };

  expect(heights()).toEqual([170, 190]);
  run(model, 15);
  expect(heights()).toEqual([180, 180]);
  run(model, 15);
  expect(heights()).toEqual([190, 170]);
});

test.each([
  [0, 0.4],
  [50, 3.2],
  [100, 6],
  [500, 6],
])("after %i hits, enemies fire %d shots a second", (hits, rate) => {
  const model = fightWithoutShips();
  model.state.hits = hits;
  expect(ofType(run(model, 600), "enemy-shot")).toHaveLength(rate * 10);
});

test("any enemy may fire, and its blast passes through the others", () => {
  const model = fightWithoutShips({ swaps: 0 });
  model.state.hits = 100;
  const events = run(model, 60 * 20);

  expect(new Set(ofType(events, "enemy-shot").map(({ y }) => y))).toEqual(new Set([140, 160, 180, 200, 220]));
  expect(ofType(events, "spent").length + model.getStatus().bullets).toBe(120);
  expect(rowsOf(model)).toEqual(FIRST_ROWS);
});

test.each([
  [0, 1],
  [1, -1],
])("an enemy facing seat %i fires straight at it, to cross the field in 2.2 s", (seat, way) => {
  const model = fight({ rows: [[seat]] });
  runUntil(model, "enemy-shot");

  const { vx, vy } = model.state.enemyBlasts;
  expect(vx[0]).toBe(0);
  expect(vy[0] * 132).toBeCloseTo(way * FIELD.height);
});
