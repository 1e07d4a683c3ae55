import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { invaders } from "#games/invaders/game";
import { editOf } from "#games/level-edit";
import { GAMES } from "#games/registry";
import { sideScroll } from "#games/side-scroll/game";
import { newGame } from "../play";
import { levelOf } from "./side-scroll/model/course";
import { verdictOn } from "./verdict";

const GROUND = "30 2 0 0";
const verdict = (texts) => verdictOn(sideScroll, levelOf({ ground: GROUND, ...texts }));

test("a finished level has a route from start to portal, and progress that only grows", () => {
  const fractions = [];
  const level = levelOf({ ground: GROUND });
  const { failure, route } = verdictOn(sideScroll, level, ({ fraction }) => fractions.push(fraction));

  expect([failure, route.length, route[0][0]]).toEqual([null, 1, level.start]);
  expect(level.exit.x - route[0].at(-1).x).toBeLessThan(48);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
});

test.each([
  ["no-way", "stuck at tile 59 4", { ground: `${GROUND}\n9 2 120 0`, level: "serpent 3" }],
  [
    "died",
    "the serpent caught it",
    { ground: "10 2 0 0\n10 2 60 0", level: "serpent 10|platform 20 3 3 37 0 60" },
  ],
  [
    "died",
    "the spikes took",
    {
      ground: "90 2 0 0",
      float: "90 12 0 6",
      level: "spikes 9 4 40|spikes 49 4 40|spikes 89 4 40|spikes 129 4 40",
    },
  ],
  ["boss", "the boss, the kraken", { ground: "40 2 0 0", float: "30 0.5 8 7", level: "boss 20 4 30 kraken" }],
])("it says why it failed: %s, %s", (kind, words, texts) => {
  expect(verdict(texts).failure).toMatchObject({ kind, cause: expect.stringContaining(words) });
});

test("it tells a relic on the way, one a jump away, one above a geyser, one too high and one walled in", () => {
  const level = "relic 10 4|relic 15 9|geyser 22 4 14|relic 22 17|relic 35 20|relic 45 8";
  const { relics } = verdict({ level, float: "1.5 0.5 44 7\n1.5 0.5 44 9\n0.5 0.5 44 8\n0.5 0.5 46 8" });
  expect(relics.map(({ isReachable }) => isReachable)).toEqual([true, true, true, false, false]);
});

test("a sky too crowded with platforms to map does not hide the way along the ground", () => {
  const platforms = Array.from(
    { length: 300 },
    (_, at) => `platform ${at >> 2} ${8 + ((at * 7) % 80)} 12 12 40 20`,
  );
  expect(verdict({ ground: "50 2 0 0", level: ["size 100 128", ...platforms].join("|") }).failure).toBeNull();
});

test("a lost wave says how the aliens won", () => {
  const text = `height 240\n${"row HBMHBMHBMHBMHBM\n".repeat(8)}`;
  const { failure } = verdictOn(invaders, invaders.format.read([{ path: "wall.txt", text }]));
  expect(failure).toMatchObject({ kind: "died", cause: expect.stringMatching(/aliens left: they landed/) });
});

test.each(GAMES)("a save touches a run of $id only if it changed or renamed the level in play", (game) => {
  const before = levelsOf(game);
  const { state } = newGame(game);
  const [name, level] = game.levelInPlay(state);
  const others = [...before].filter(([other]) => other !== name);
  const after = (...entries) => editOf(game, state, before, new Map(entries));

  expect(after([name, level], ...others.map(([other]) => [other, {}]), ["new", {}])).toBeNull();
  expect(after([name, {}], ...others)).toEqual({ kind: "changed" });
  expect(after(["renamed", {}], ...others)).toEqual({ kind: "renamed", name: "renamed" });
  expect(after(...others)).toBeNull();
});
