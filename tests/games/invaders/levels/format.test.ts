import { expect, test } from "vitest";
import { levelErrorsOf, levelsOf } from "#content/levels";
import { invaders } from "#games/invaders/game";
import { waveFormat } from "#games/invaders/levels/format";
import { MOTHERSHIP_CLASSES } from "#games/invaders/model/mothership/designs";
import { WORLDS } from "#games/invaders/model/wave";
import { waveOf } from "../model/battle";

const CLEAN =
  "title Two Rows\nheight 250\nbunkers slices\ndive-every 2.5\npower-ups 1\nmothership empress\nrow S...D\nrow COA.S\nworld mars\nhint Mind the gap\nentrance rain\nmovement wheel\nbullet-speed 80\nbonus loops\n";

test("a wave file gives each of its settings", () => {
  expect(waveOf(CLEAN)).toEqual({
    title: "Two Rows",
    hint: "Mind the gap",
    world: "mars",
    height: 250,
    entrance: "rain",
    movement: "wheel",
    bulletSpeed: 80,
    bonus: "loops",
    bunkers: "slices",
    diveEvery: 2.5,
    powerUps: 1,
    mothership: "empress",
    formation: [
      ["squid", null, null, null, "diver"],
      ["crab", "octopus", "armoured", null, "squid"],
    ],
  });
});

test("one row is a whole wave", () => {
  expect(waveOf("row S")).toMatchObject({
    world: "moon",
    height: 280,
    bunkers: "bricks",
    powerUps: 0,
    mothership: null,
  });
});

test.each([
  ["Windows line ends and a byte-order mark", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["letters apart, in lower case", CLEAN.replace("COA.S", "c o\ta . s")],
  ["letters between commas", CLEAN.replace("COA.S", "C,O,A,.,S")],
  ["a word processor's ellipsis", CLEAN.replace("...", "…")],
  ["a decimal comma", CLEAN.replace("2.5", "2,5")],
  ["comments", CLEAN.replace("COA.S", "COA.S // the front")],
])("%s change nothing", (_, text) => {
  expect(waveOf(text)).toEqual(waveOf(CLEAN));
});

test.each([
  ["", /:1: this wave has no enemy/],
  ["row ...", /:1: this wave has no enemy/],
  ["row SS\nrow S0", /:2: "0" is no alien/],
  ["row SSS\nrow S S", /:2: this row has 2 cells, but the first has 3/],
  [`row ${"S".repeat(16)}`, /:1: .*at most 15 cells, not 16/],
  ["row S\n".repeat(9), /:9: a grid has at most 8 rows/],
  ["row S\nheight 289", /:2: the height must be at most 288/],
  ["row S\nheight 100\nrow S", /:2: 2 rows need a height of at least 108/],
  ["row S\npower-ups 2", /:2: .*power-ups/],
  ["row S\nbunkers brick", /:2: .*did you mean "bricks"/],
  ["row S\nheight 200\nheight 210", /:3: "height" was already given on line 2/],
  ["row S\nmovement moored", /:2: .*movement/],
  ["row S\nbullet-speed 5", /:2: .*at least 40/],
  ["row S\ndive-every 0", /:2: .*at least 0.5/],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => waveOf(text)).toThrow(message);
});

test("a wave is drawn as its formation and its facts", () => {
  expect(waveFormat.draw(waveOf(CLEAN)).text.split("\n")).toEqual([
    "Two Rows",
    "Mind the gap",
    "S . . . D",
    "C O A . S",
    "6 aliens at height 250, bunkers of slices, world: mars, entrance: rain, movement: wheel, bullets at 80%, a dive every 2.5 s, power-ups: 1, a bonus round of loops, then the empress",
  ]);
});

test("24 waves ship, six on each world, and each world ends in a mothership of its own", () => {
  const waves = [...levelsOf(invaders).values()];
  expect(levelErrorsOf(invaders)).toEqual([]);
  expect(waves.map(({ world }) => world)).toEqual(WORLDS.flatMap((world) => Array(6).fill(world)));
  expect(waves.map(({ mothership }) => mothership)).toEqual(
    MOTHERSHIP_CLASSES.flatMap((name) => [...Array(5).fill(null), name]),
  );
});

test("bullets grow faster with each of the first nine waves", () => {
  const speeds = [...levelsOf(invaders).values()].slice(0, 9).map(({ bulletSpeed }) => bulletSpeed);
  expect(speeds).toEqual([...new Set(speeds)].sort((a, b) => a - b));
  expect(speeds.at(-1)).toBe(100);
});
