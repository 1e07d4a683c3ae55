import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../../src/model/setup";
import { HUMAN_REACTION } from "../trials";
import { winnerOf } from "./matches";

function shareOf(matches, isWon) {
  return Array.from({ length: matches }, (_, match) => isWon(match)).filter(Boolean).length / matches;
}

test.each(DIFFICULTIES)("between two %s computers, each seat wins 43 to 57 of 100 matches", (strength) => {
  const share = shareOf(400, (match) => winnerOf([strength, strength], `${match}`) === 0);
  console.log(`${strength}: the bottom seat wins ${share}`);

  expect(share).toBeGreaterThanOrEqual(0.43);
  expect(share).toBeLessThanOrEqual(0.57);
});

test.each(DIFFICULTIES.slice(1).map((strength, below) => [strength, DIFFICULTIES[below]]))(
  "%s beats %s in at least 65 of 100 matches, from alternate seats",
  (stronger, weaker) => {
    const share = shareOf(200, (match) => {
      const seat = match % 2;
      return winnerOf(seat === 0 ? [stronger, weaker] : [weaker, stronger], `${match}`) === seat;
    });
    console.log(`${stronger} beats ${weaker} in ${share}`);

    expect(share).toBeGreaterThanOrEqual(0.65);
  },
);

test.each([
  ["newcomer", "rogue", 2 * HUMAN_REACTION],
  ["practised player", "master", HUMAN_REACTION],
])("a %s wins fewer matches against each strength than against the one below", (who, judgement, reaction) => {
  const shares = DIFFICULTIES.map((strength) =>
    shareOf(200, (match) => winnerOf([judgement, strength], `${match}`, { reactions: [reaction] }) === 0),
  );
  console.log(`A ${who} wins ${shares.join(", ")}`);

  for (const [below, share] of shares.slice(1).entries()) expect(share).toBeLessThan(shares[below]);
});
