import { beforeAll, describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { bSideOf, JOURNEY, routeThrough, WORLDS } from "#games/side-scroll/model/journey";
import { solveLevel } from "#games/solver";
import { firstSeeds } from "../../engine/bot/trials";
import { botGame } from "../../play";

const SEEDS = firstSeeds(8);
const PATH = WORLDS.flatMap(routeThrough);

const meanOf = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

test.each([...PATH, ...WORLDS.map(bSideOf)])(
  "the solver finishes %s and reaches its three relics",
  (name) => {
    const solver = solveLevel(sideScroll, levelsOf(sideScroll).get(name));
    let step = solver.next();
    while (!step.done) step = solver.next();

    // The summary would also name a checkpoint that locks the player out.
    expect(step.value.summary).toMatch(
      /^The autopilot reached the end in \d+ s\. It can reach all 3 relics\.$/,
    );
  },
);

/** The newcomer's means on Classic. Its time includes what its deaths cost. */
function visit(level) {
  const games = SEEDS.map((seed) =>
    playOut(botGame(sideScroll, "newcomer", { seed, level, options: { variant: JOURNEY } }), seconds(6 * 60)),
  );
  return {
    wins: games.filter((model) => outcomeOf(model) === "won").length,
    seconds: meanOf(games.map(({ state }) => state.tick)) / TICKS_PER_SECOND,
    deaths: meanOf(games.map(({ state }) => state.livesLost)),
    mostDeaths: Math.max(...games.map(({ state }) => state.livesLost)),
  };
}

describe("the newcomer", () => {
  const visits = {};
  const deathsOn = (levels) => levels.map((name) => visits[name].deaths);

  beforeAll(() => {
    for (const name of PATH) visits[name] = visit(name);
    console.table(visits);
  }, 3_600_000);

  test.each(PATH)("finishes %s on every seed, in one to two minutes, or three with a boss", (name) => {
    expect(visits[name].wins).toBe(SEEDS.length);
    expect(visits[name].seconds).toBeGreaterThanOrEqual(60);
    expect(visits[name].seconds).toBeLessThanOrEqual(WORLDS.includes(name) ? 180 : 120);
  });

  // It dies too seldom for one level to be ranked against the next.
  test("dies more often on each world than on the last", () => {
    const means = WORLDS.map((world) => meanOf(deathsOn(routeThrough(world))));
    expect(means).toEqual([...new Set(means)].sort((a, b) => a - b));
  });

  test.each(PATH)("meets no spike in %s: under one death more than on the worst level before", (name) => {
    const worst = Math.max(0, ...deathsOn(PATH.slice(0, PATH.indexOf(name))));
    expect(visits[name].deaths).toBeLessThan(worst + 1);
    expect(visits[name].mostDeaths).toBeLessThanOrEqual(5);
  });
});
