import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";
import { fractionOf, winnerOf } from "./matches";

const EVERY_VARIANT = { capsules: "on", ricochets: "on", walls: "on", sudden: "on" };

function bottomWins(matches, strengths, how) {
  const fraction = fractionOf(matches, (match) => winnerOf(strengths, `${match}`, how) === 0);
  console.log(`${strengths.join(" against ")}, ${JSON.stringify(how)}: ${fraction}`);
  return fraction;
}

// A fair coin stays this near to a half, in 100 tosses, 998 times in 1,000.
test.each([...[...levelsOf(duel).keys()].map((level) => ({ level })), { options: EVERY_VARIANT }])(
  "between equals, each seat wins 35 to 65 of 100 matches: %j",
  (how) => expect(Math.abs(bottomWins(100, ["classic", "classic"], how) - 0.5)).toBeLessThan(0.155),
);

test.each(Object.keys(EVERY_VARIANT))("with %s on, Master still beats Rogue in 8 of 10", (option) => {
  expect(bottomWins(30, ["master", "rogue"], { options: { [option]: "on" } })).toBeGreaterThanOrEqual(0.8);
});

test("each step of the handicap wins Rogue more matches against Classic", () => {
  const [none, first, second] = ["off", "cyan-1", "cyan-2"].map((handicap) =>
    bottomWins(60, ["rogue", "classic"], { options: { handicap } }),
  );
  expect([none < first, first < second]).toEqual([true, true]);
});
