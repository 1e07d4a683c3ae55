import { expect, test } from "vitest";
import { RIVALS } from "#games/duel/model/ladder";
import { fractionOf, winnerWith } from "./matches";

test("the newcomer and the regular, taken together, win fewer games against each rival than against the one below", () => {
  const wins = RIVALS.map((rival) => {
    const [newcomer, regular] = ["newcomer", "regular"].map((skill) =>
      fractionOf(
        50,
        (seed) => winnerWith(skill, { seed: `${seed}`, options: { variant: "ladder", rival } }) === 0,
      ),
    );
    console.log(`${rival}: the newcomer wins ${newcomer}, and the regular ${regular}`);
    return (newcomer + regular) / 2;
  });

  for (const [below, fraction] of wins.slice(1).entries()) expect(fraction).toBeLessThan(wins[below]);
  expect([wins[0] > 0.85, wins.at(-1) > 0]).toEqual([true, true]);
});
