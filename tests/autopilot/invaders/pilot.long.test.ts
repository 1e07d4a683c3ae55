import { expect, test } from "vitest";
import { levelsOf } from "../../../src/content/levels";
import { invaders } from "../../../src/games/invaders/game";
import { firstSeeds } from "../trials";
import { FLAWLESS, NEWCOMER, PRACTISED, runOf, SHARP } from "./runs";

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

// Rogue ends after three waves, so only a newcomer, who gets no further on Classic, can be compared on it.
test.each([
  [NEWCOMER, ["rogue", "classic", "master", "inhuman"]],
  [PRACTISED, ["classic", "master", "inhuman"]],
  [SHARP, ["classic", "master", "inhuman"]],
])("playing as %j, it shoots fewer aliens on each of %j than on the one before", (player, difficulties) => {
  const kills = difficulties.map(
    (difficulty) =>
      runsOf({ difficulty }, player).reduce((sum, { state }) => sum + state.record.kills, 0) / SEEDS.length,
  );

  console.info("Mean aliens shot:", player, difficulties, kills);
  for (const [index, harder] of kills.slice(1).entries()) expect(harder).toBeLessThan(kills[index]);
});
