import { expect, test } from "vitest";
import { countOf, press, release, run, tap } from "../../../play";
import { addAsteroid, addDummy, beside, fightAt, openSpace, pointBeside, stick } from "./runs";

const nudge = (model) => [run(model, 1, [stick("move", 0, 1)]), run(model, 1, [stick("move", 0, 0)])];

test("on sticks, a gun that nobody aims shoots the nearest pursuer", () => {
  const model = openSpace();
  const [near, far] = [-90, 150].map((dx) => addDummy(model, "urchin", dx, 0));
  nudge(model);
  run(model, 60);
  expect([near.health < 14, far.health]).toEqual([true, 14]);
});

test("it spares an enemy that has not noticed the ship, and wastes nothing on one behind a rock", () => {
  const model = openSpace();
  model.state.hunt.age = 0;
  addDummy(model, "urchin", -90, 0);
  addAsteroid(model, "boulder", 80, 0);
  addDummy(model, "urchin", 160, 0).isAlert = true;
  nudge(model);
  expect(countOf(run(model, 60), "shot")).toBe(0);
});

test("a thumb on Focus leaves the gun firing at a boss", () => {
  const model = fightAt("keyhole");
  nudge(model);
  expect(countOf(run(model, 60, [press("focus")]), "boss-hit")).toBeGreaterThan(3);
});

test("the aiming stick overrules it, and with a mouse it never fires unasked", () => {
  const model = openSpace();
  const urchin = addDummy(model, "urchin", -90, 0);
  run(model, 60, [stick("aim", 1, 0)]);
  expect(countOf(run(model, 60, [stick("aim", 0, 0), pointBeside(model, -90, 0), press("up")]), "shot")).toBe(
    0,
  );
  expect(urchin.health).toBe(14);
});

test("after a tap on the screen, a teleport follows the flying stick and not the tap", () => {
  const model = openSpace();
  run(model, 1, [pointBeside(model, -200, -100)]);
  run(model, 1, [stick("move", 1, 0)]);
  const from = beside(model, 0, 0);
  run(model, 1, tap("teleport"));
  expect([model.state.ship.x - from.x, model.state.ship.y - from.y]).toEqual([expect.closeTo(120, -1), 0]);
});

test("the keyboard's Fire shoots the nearest pursuer, wherever the mouse is, and only while it is held", () => {
  const model = openSpace();
  const urchin = addDummy(model, "urchin", -90, 0);
  run(model, 1, [press("key-fire")]);
  run(model, 30, [pointBeside(model, 100, 0)]);
  expect(urchin.health).toBeLessThan(14);
  expect(countOf(run(model, 60, [release("key-fire")]), "shot")).toBe(0);
});
