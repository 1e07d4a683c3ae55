import { expect, test } from "vitest";
import { countOf, INVULNERABLE, ofType, run, runUntil } from "../../../play";
import { parade, placeAt, range, shootFrom } from "./battle";

const speciesOf = ({ aliens }) => aliens.map(({ species }) => species);

/** The aliens keep their habits, but their block takes no step. */
function drill(text) {
  const started = parade(text);
  started.game.block.clock = -1e12;
  started.game.bunkers = [];
  return started;
}

test("a shield bearer covers those beside and above it until it dies, and none below", () => {
  const { model, game } = range("row .S.\nrow CBC\nrow O..");
  shootFrom(model, 288);
  expect(countOf(shootFrom(model, 288), "deflected")).toBe(1);
  expect(speciesOf(game)).toEqual(["squid", "crab", "bearer", "crab"]);

  for (const x of [320, 288]) shootFrom(model, x);
  expect(speciesOf(game)).toEqual(["squid", "crab"]);
});

test("a splitter leaves two mites, which dive, and the wave goes on", () => {
  const { model, game } = drill("row P");
  expect(countOf(shootFrom(model, 320), "last-alien-killed")).toBe(0);
  expect(speciesOf(game)).toEqual(["mite", "mite"]);
  runUntil(model, "dive");
});

test("a lance leaves nothing of a splitter", () => {
  const { model, game } = range("row P");
  game.cannons[0].weapon = { kind: "lance", ticks: 100 };
  shootFrom(model, 320);
  expect(game.aliens).toEqual([]);
});

test("a shut mirror sends a shot back at the cannon, and an open one dies", () => {
  const { model, game } = range("row MM");
  shootFrom(model, 336);
  expect(game.aliens).toHaveLength(1);
  expect(countOf(shootFrom(model, 304), "reflected")).toBe(1);
  runUntil(model, "cannon-hit", 200);
});

test("a bomb takes its eight neighbours, whatever guards them, and lights the next bomb", () => {
  const { model, game } = range("row SAMBSSS\nrow SSPXXSS\nrow SSS.SSS");
  const events = [...shootFrom(model, 320), ...run(model, 20)];
  expect(countOf(events, "blast")).toBe(2);
  expect(game.aliens.map(({ x }) => x)).toEqual(Array(3).fill([224, 256, 416]).flat());
});

test("a healer announces its work and brings back a neighbour, which pays nothing again", () => {
  const { model, game } = drill("row HO");
  shootFrom(model, 336);
  runUntil(model, "healed");
  expect(speciesOf(game)).toEqual(["healer", "octopus"]);

  shootFrom(model, 336);
  expect([game.score, game.record.kills]).toEqual([10, 1]);
  runUntil(model, "heal-began");
  shootFrom(model, 304);
  expect(countOf(run(model, 100), "healed")).toBe(0);
});

test.each([
  [100, 1],
  [140, 0],
])("a sniper behind others hits where the cannon stood: at %i, %i hits", (x, hits) => {
  const { model } = drill("row N\nrow O");
  model.step([placeAt(100)]);
  runUntil(model, "sight-locked");
  expect(countOf(run(model, 30, [placeAt(x)]), "bullet-fired")).toBe(0);
  expect(countOf(run(model, 150), "cannon-hit")).toBe(hits);
});

const WIDEST = "row SSSSSSSSSSSSSSS\n".repeat(8);

test.each(["march", "ripple", "weave", "breathe", "orbit", "wheel"])(
  "the largest block stays in the field as it moves by %s, and lands",
  (movement) => {
    const { model, game } = parade(`height 288\nmovement ${movement}\n${WIDEST}`, { difficulty: "inhuman" });
    model.step([INVULNERABLE]);

    while (game.lives > 0 && game.tick < 20_000) {
      run(model, 10);
      expect(game.aliens.filter(({ x, y }) => x < 24 || x > 616 || y < 24)).toEqual([]);
    }
    expect(game.lives).toBe(0);
  },
);

test.each(["swoop", "rain", "spiral"])(
  "a formation that comes by %s starts unseen, keeps above the bunkers and ends in place",
  (entrance) => {
    const rows = "row SSSSSSSSSSS\n".repeat(5);
    const { model, game } = range(`entrance ${entrance}\n${rows}`);
    const placesIn = ({ aliens }) => aliens.map(({ x, y }) => [x, y]);
    expect(game.aliens.filter(({ x, y }) => x > -12 && x < 652 && y > -12)).toEqual([]);

    const depths = Array.from(
      { length: 230 },
      () => model.step() && Math.max(...game.aliens.map(({ y }) => y)),
    );
    expect(Math.max(...depths)).toBeLessThan(256);
    expect(placesIn(game)).toEqual(placesIn(range(rows).game));
  },
);

test("a wave's bullet speed scales the difficulty's", () => {
  const speeds = [100, 50].map((percent) => {
    const { model, game } = drill(`bullet-speed ${percent}\nrow S`);
    game.rules.fireChance = 1;
    expect(ofType(run(model, 1), "bullet-fired")).toHaveLength(1);
    return game.bullets.vy[0];
  });
  expect(speeds[1]).toBe(speeds[0] / 2);
});
