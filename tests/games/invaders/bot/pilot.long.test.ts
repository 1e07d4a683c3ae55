import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { DIFFICULTIES } from "#engine/model/setup";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { invaders } from "#games/invaders/game";
import { firstSeeds } from "../../../engine/bot/trials";
import { FLAWLESS, NEWCOMER, PRACTISED, REGULAR, runOf, runToDefeat } from "./runs";

const SEEDS = firstSeeds(10);

const runsOf = (changes, player) => SEEDS.map((seed) => runOf({ ...changes, seed }, player));
const wins = (changes, player) => runsOf(changes, player).filter((run) => run.checkWinner() === 0).length;

test.each([FLAWLESS, PRACTISED, NEWCOMER])(
  "playing as %j, the autopilot wins Rogue on at least 8 of 10 seeds",
  (player) => {
    const won = wins({ difficulty: "rogue" }, player);
    console.info("Rogue won:", player, won);
    expect(won).toBeGreaterThanOrEqual(8);
  },
);

test.each([...levelsOf(invaders).keys()])(
  "%s can be won on Classic with a person's reaction time",
  (level) => {
    expect(wins({ level, options: { singleLevel: true } }, PRACTISED)).toBeGreaterThanOrEqual(8);
  },
);

// With a flawless hand, a quick player outlasts the half hour on Classic too, which would compare nothing.
test.each([NEWCOMER, REGULAR])(
  "playing as %j, it lasts at most two thirds as long on each difficulty as on the one before",
  (player) => {
    const lasted = DIFFICULTIES.map((difficulty) => {
      const ticks = firstSeeds(20).map((seed) => runToDefeat({ difficulty, seed }, player).state.tick);
      return ticks.reduce((sum, count) => sum + count) / ticks.length / TICKS_PER_SECOND;
    });

    console.info("Mean seconds to defeat:", player, lasted.map(Math.round));
    for (const [index, harder] of lasted.slice(1).entries())
      expect(harder).toBeLessThan((lasted[index] * 2) / 3);
  },
);
