import { expect, test } from "vitest";
import { listedChoices } from "#games/bullet-hell/listed-choices";
import { experienceNeeded } from "#games/bullet-hell/model/player/experience";
import { UPGRADES } from "#games/bullet-hell/model/player/upgrades";
import { run } from "../../play";
import { openSpace } from "./model/runs";

test("each listed upgrade stands for its own card, and Reroll is listed while there is one", () => {
  const model = openSpace();
  const { state, mode } = model;
  expect(listedChoices(state)).toEqual([]);

  state.ship.experience = experienceNeeded(state.ship);
  run(model, 40);
  const listed = listedChoices(state);
  const controls = listed.map(({ box }) => mode.controlAt(state, { x: box.x + 1, y: box.y + 1 }));
  expect(controls).toEqual(["card-1", "card-2", "card-3", "reroll"]);
  for (const [at, name] of state.choice.offers.entries())
    expect(listed[at].title).toContain(UPGRADES[name].title);

  state.ship.rerolls = 0;
  expect(listedChoices(state)).toHaveLength(3);
});
