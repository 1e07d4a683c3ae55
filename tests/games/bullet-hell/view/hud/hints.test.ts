import { expect, test } from "vitest";
import { hintFor } from "#games/bullet-hell/view/hud/hints";
import { run, tap } from "../../../../play";
import { fightAt, openSpace, shootShip } from "../../model/runs";

const taught = (model) => hintFor(model.state)?.control;

test("the first sector teaches the teleport until the player has tried it", () => {
  const model = openSpace();
  model.state.hunt.age = 600;
  expect(taught(model)).toBe("teleport");
  run(model, 1, tap("teleport"));
  expect(taught(model)).toBeUndefined();
});

test("only an attack that needs a teleport asks for one", () => {
  expect(["eclipse", "snare", "keyhole"].map((id) => taught(fightAt(id)))).toEqual([
    "teleport",
    "teleport",
    undefined,
  ]);
});

test("the hit before the last brings a reminder of the bombs", () => {
  const model = openSpace();
  const hints = [1, 2, 3].map(() => shootShip(model) && taught(model));
  expect(hints).toEqual([undefined, undefined, "bomb"]);
});

test("Rogue tells of the other way to steer, unless that is in use", () => {
  const hints = [{ difficulty: "rogue" }, { difficulty: "rogue", options: { steering: "screen" } }, {}].map(
    (changes) => {
      const model = openSpace(changes);
      model.state.hunt.age = 1300;
      return taught(model);
    },
  );
  expect(hints).toEqual(["steering", undefined, undefined]);
});
