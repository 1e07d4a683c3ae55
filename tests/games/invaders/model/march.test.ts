import { expect, test } from "vitest";
import { SPECIES } from "#games/invaders/model/fleet/species";
import { ofType, run, runUntil, tap } from "../../../play";
import { original, placeAt, shootFrom } from "./battle";

const { battle, parade, range } = original;

const rowsOf = (game) => {
  const heights = [...new Set(game.aliens.map(({ y }) => y))];
  return heights.map((height) => game.aliens.filter(({ y }) => y === height).map(({ species }) => species));
};

/** Runs to the end of the block's next drop, and returns the sideways steps before it. */
function stepsToDrop(model) {
  let steps = 0;
  while (runUntil(model, "step") && model.state.block.vy === 0) steps++;
  run(model, 3);
  return steps;
}

test.each([
  ["wave-1", ["squid", "squid", "crab", "crab", "octopus"]],
  ["wave-2", ["squid", "crab", "crab", "octopus", "octopus"]],
])("%s has 55 aliens in rows of %j", (level, species) => {
  expect(rowsOf(battle(null, { level }).game)).toEqual(species.map((one) => Array(11).fill(one)));
});

test.each([
  ["S", 30],
  ["C", 20],
  ["O", 10],
  ["D", 50],
])("one shot kills %s for %i points", (letter, points) => {
  const { model, game } = range(`row S....${letter}.....`);
  expect(ofType(shootFrom(model, 320), "alien-killed")).toMatchObject([{ points }]);
  expect([game.score, game.aliens.length]).toEqual([points, 1]);
});

test("a shot kills only the lowest alien in its way", () => {
  const { model, game } = range("row S\nrow O");
  shootFrom(model, 320);
  expect(rowsOf(game)).toEqual([["squid"]]);
});

test("an armoured alien loses its armour to the first hit, and dies of the second for 40 points", () => {
  const { model, game } = range("row A");
  const sheets = () => model.getSprites().sprites.map(({ sheet }) => sheet);
  expect(sheets()).toContain("invaders/armoured");

  shootFrom(model, 320);
  expect(sheets()).toContain("invaders/armoured-bare");
  expect(game.score).toBe(0);
  shootFrom(model, 320);
  expect(game.score).toBe(40);
});

test("the squid is the smallest target and the octopus the largest", () => {
  const widestHit = (letter) =>
    [14, 13, 12, 11, 10, 9, 8, 7].find((offset) => {
      const { model } = range(`row ${letter}`);
      return ofType(shootFrom(model, 320 + offset), "alien-killed").length > 0;
    });

  expect(["S", "C", "O"].map(widestHit)).toEqual([8, 11, 12]);
  expect(SPECIES.squid.shape.reach).toBeLessThan(SPECIES.crab.shape.reach);
});

test("every alien shows its next frame with each step", () => {
  const { model } = parade();
  const frames = () =>
    model.getSprites().sprites.flatMap(({ layer, frame }) => (layer === "enemies" ? frame : []));

  for (const step of [1, 2, 3]) {
    runUntil(model, "step");
    expect(frames()).toEqual(Array(55).fill(step));
  }
});

test.each([
  [55, 480],
  [41, 480],
  [40, 400],
  [31, 400],
  [30, 320],
  [21, 320],
  [20, 240],
  [16, 240],
  [15, 160],
  [11, 160],
  [10, 80],
  [1, 80],
])("with %i aliens left the block steps every %i ms", (left, ms) => {
  const { model, game } = parade();
  game.aliens.length = left;
  expect(ofType(run(model, 576), "step")).toHaveLength(9600 / ms);
});

test.each([
  ["rogue", 20],
  ["classic", 20],
  ["master", 12],
  ["inhuman", 12],
])("on %s the full block crosses in %i steps", (difficulty, steps) => {
  const { model } = parade(null, { difficulty });
  stepsToDrop(model);
  expect(stepsToDrop(model)).toBe(steps);
});

test("at the edge the block drops half a row and turns", () => {
  const { model, game } = parade();
  const [first] = game.aliens;
  const { y } = first;

  stepsToDrop(model);
  const { x } = first;
  expect(first.y - y).toBe(11);
  runUntil(model, "step");
  run(model, 5);
  expect(first.x).toBe(x - 12);
});

test("the edge is judged by the living columns", () => {
  const turningPoint = (text) => {
    const { model, game } = parade(text);
    stepsToDrop(model);
    return Math.max(...game.aliens.map(({ x }) => x));
  };

  for (const text of ["row SSSSSSSSSSS", "row SSS........", "row S.........."]) {
    expect(turningPoint(text)).toBeGreaterThan(616 - 11 - 12);
    expect(turningPoint(text)).toBeLessThanOrEqual(616 - 11);
  }
});

test("the UFO crosses the top at times and from sides that the seed decides", () => {
  const visits = [..."abcdefgh"].map((seed) => {
    const { model, game } = parade(null, { seed });
    expect(runUntil(model, "ufo-hum").y).toBeLessThan(game.aliens[0].y - 20);
    const visit = { tick: game.tick, side: Math.sign(game.ufo.vx) };
    run(model, 480);
    expect(game.ufo).toBeNull();
    return visit;
  });

  expect(new Set(visits.map(({ tick }) => tick)).size).toBeGreaterThan(3);
  expect(new Set(visits.map(({ side }) => side)).size).toBe(2);
});

test("the UFO is worth 100 points, even to a shot that just misses its picture", () => {
  const { model, game } = range("row S..........");
  game.ufo = { x: 300, vx: 0 };
  run(model, 60, [placeAt(320), ...tap("fire")]);
  expect([game.score, game.ufo]).toEqual([100, null]);
});

test("the UFO flees when the last alien dies", () => {
  const { model, game } = parade();
  runUntil(model, "ufo-hum");
  game.aliens = [];
  run(model, 120);
  expect([game.ufo, game.waveNumber]).toEqual([null, 1]);
});

test("each drop is announced, and those within four rows of a landing as a danger", () => {
  const { model, game } = parade("height 120\nrow O");
  const drops = [];
  while (game.lives > 0) {
    drops.push(
      ...model
        .step()
        .map(({ type }) => type)
        .filter((type) => /dropped|neared/.test(type)),
    );
  }
  expect(drops).toEqual([...Array(3).fill("block-dropped"), ...Array(6).fill("landing-neared")]);
});
