import { expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { HUMAN_REACTION } from "../../../engine/bot/trials";
import { fractionOf, winnerOf } from "./matches";

test.each(DIFFICULTIES)("between two %s computers, each seat wins 43 to 57 of 100 matches", (strength) => {
  const fraction = fractionOf(400, (match) => winnerOf([strength, strength], `${match}`) === 0);
  console.log(`${strength}: the bottom seat wins ${fraction}`);

  expect(fraction).toBeGreaterThanOrEqual(0.43);
  expect(fraction).toBeLessThanOrEqual(0.57);
});

test.each(DIFFICULTIES.slice(1).map((strength, below) => [strength, DIFFICULTIES[below]]))(
  "%s beats %s in at least 65 of 100 matches, from alternate seats",
  (stronger, weaker) => {
    const fraction = fractionOf(200, (match) => {
      const seat = match % 2;
      return winnerOf(seat === 0 ? [stronger, weaker] : [weaker, stronger], `${match}`) === seat;
    });
    console.log(`${stronger} beats ${weaker} in ${fraction}`);

    expect(fraction).toBeGreaterThanOrEqual(0.65);
  },
);

test.each([
  ["newcomer", "rogue", 2 * HUMAN_REACTION],
  ["practised player", "master", HUMAN_REACTION],
])("a %s wins fewer matches against each strength than against the one below", (who, judgement, reaction) => {
  const fractions = DIFFICULTIES.map((strength) =>
    fractionOf(200, (match) => winnerOf([judgement, strength], `${match}`, { reactions: [reaction] }) === 0),
  );
  console.log(`A ${who} wins ${fractions.join(", ")}`);

  for (const [below, fraction] of fractions.slice(1).entries())
    expect(fraction).toBeLessThan(fractions[below]);
});
