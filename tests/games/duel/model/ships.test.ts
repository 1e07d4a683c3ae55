import { expect, test } from "vitest";
import { FIELD } from "#games/duel/model/field";
import { ofType, press, release, run, runUntil, tap } from "../../../play";
import { fight, fightWithoutShips, livesOf, QUIET } from "./match";

test("one ship starts at the bottom and one at the top, centred, with three lives each", () => {
  const model = fight();
  expect(model.state.ships.map(({ x, y }) => [x, y])).toEqual([
    [320, 340],
    [320, 20],
  ]);
  expect(livesOf(model)).toEqual([3, 3]);
});

test("each seat moves its own ship, both at once", () => {
  const model = fight(QUIET);
  run(model, 10, [press("left", 0), press("right", 1)]);

  const [bottom, top] = model.state.ships;
  expect(bottom.x).toBeLessThan(310);
  expect(top.x).toBeGreaterThan(330);
});

test.each([
  ["left", 1],
  ["right", -1],
])("with both directions held, releasing %s moves the other way at once", (released, way) => {
  const model = fight(QUIET);
  run(model, 5, [press("left"), press("right")]);
  model.step([release(released)]);
  expect(Math.sign(model.state.ships[0].vx)).toBe(way);
});

test.each([0, 1])("ship %i stays in the field, and crosses it in 4.5 s", (seat) => {
  const model = fight(QUIET);
  const ship = model.state.ships[seat];

  run(model, 300, [press("left", seat)]);
  expect(ship.x - 12).toBe(FIELD.x);

  run(model, 269, [release("left", seat), press("right", seat)]);
  expect(ship.x + 12).toBeLessThan(FIELD.x + FIELD.width - 1);
  run(model, 1);
  expect(ship.x + 12).toBeCloseTo(FIELD.x + FIELD.width);
  run(model, 60);
  expect(ship.x + 12).toBe(FIELD.x + FIELD.width);
});

test("a finger and a stick move a ship no faster than the keys", () => {
  const ways = [
    press("right"),
    { type: "point", seat: 0, x: 640, y: 300 },
    { type: "move", seat: 0, x: 32, y: 0 },
  ];
  const [keys, finger, stick] = ways.map((action) => {
    const model = fight(QUIET);
    run(model, 30, [action]);
    return model.getStatus().player.x;
  });

  expect(keys).toBeGreaterThan(360);
  expect([finger, stick]).toEqual([keys, keys]);
});

test("a player has one blast in the field, and holding fire sends the next when it is gone", () => {
  const model = fight(QUIET);
  const events = [...run(model, 5, tap("fire")), ...run(model, 5, [press("fire")])];
  expect(ofType(events, "shot")).toHaveLength(1);

  runUntil(model, "flip");
  expect(ofType(model.step(), "shot")).toHaveLength(1);
});

test.each([
  [0, -1],
  [1, 1],
])("seat %i's blast flies straight, and would cross the field in 1.1 s", (seat, way) => {
  const model = fight(QUIET);
  run(model, 5, [press("fire", seat), press("left", seat)]);

  const { blast } = model.state.ships[seat];
  expect(blast.x[0]).toBe(320);
  expect(blast.vy[0] * 66).toBeCloseTo(way * FIELD.height);
});

test("a blast that leaves the field is dropped", () => {
  const model = fightWithoutShips({ ...QUIET, fire: [1, 1] });
  runUntil(model, "enemy-shot");
  model.state.level = { ...model.state.level, ...QUIET };
  expect(model.getStatus().bullets).toBe(1);

  const { y } = runUntil(model, "spent");
  expect(Math.abs(y - 180)).toBeGreaterThan(FIELD.height / 2 - 3);
  expect(model.getStatus().bullets).toBe(0);
});
