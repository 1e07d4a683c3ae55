import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { SENTRY } from "#games/side-scroll/model/things/natives";
import { press, release, run, tap } from "../../../play";
import { feetOf, gameOn, placeAt, runTill } from "./course";

/** In tiles above the ground. */
function highest(model, ticks, actions = []) {
  let top = 0;
  for (let tick = 0; tick < ticks; tick++) {
    model.step(tick === 0 ? actions : []);
    top = Math.max(top, feetOf(model).y - 4);
  }
  return top;
}

const actorOf = ({ state }, name) => state.actors.find(({ thing }) => thing.name === name);
const healthOf = ({ state }) => state.astronaut.health;

describe("forces", () => {
  test.each([0.7, 1, 1.5])("a spring throws to its height at gravity %f", (gravity) => {
    expect(highest(gameOn({ level: `gravity ${gravity}|spring 5 4 10` }), seconds(2))).toBeCloseTo(10.2, 0);
  });

  test.each([
    ["conveyor 0 3 20 4", 4],
    ["conveyor 0 3 20 -2", -2],
    ["wind 0 4 20 5 4", 2],
  ])("`%s` moves one who stands still %i tiles in a second", (level, tiles) => {
    const model = gameOn({ level });
    const before = feetOf(model).x;
    run(model, seconds(1));
    expect(feetOf(model).x - before).toBeCloseTo(tiles);
  });

  test("an updraft lifts to its top", () => {
    expect(highest(gameOn({ level: "updraft 4 4 3 12" }), seconds(3))).toBeCloseTo(12.5, 0);
  });

  test("a jump in a field is as high as in a level of that gravity", () => {
    const [inField, inLevel] = ["field 0 4 20 20 0.5", "gravity 0.5"].map((level) =>
      highest(gameOn({ level }), seconds(2), [press("jump")]),
    );
    expect(inField).toBe(inLevel);
  });

  test("a jetpack adds about 9 tiles for each second of fuel, and comes back", () => {
    const model = gameOn({ level: "jetpack 5 4 1" });
    run(model, 20, [press("jump")]);
    expect(highest(model, seconds(2), [release("jump"), press("jump")])).toBeCloseTo(15, -0.5);
    expect(model.state.astronaut.fuel).toBe(0);
    run(model, seconds(2), [release("jump")]);
    expect(model.state.astronaut.fuel).toBe(seconds(1));
  });
});

test.each([
  ["ceiling-spikes 5 6 1", "5 1 0 7", "jump"],
  ["wall-spikes 7 4 2", "1 2 8 4", "right"],
  ["wall-spikes 3 4 2", "1 2 1 4", "left"],
])("`%s` hurts one who moves into it", (level, float, control) => {
  const model = gameOn({ level, float });
  run(model, 10);
  expect(healthOf(model)).toBe(100);
  run(model, 40, [press(control)]);
  expect(healthOf(model)).toBe(80);
});

describe("each world's enemy", () => {
  test("a sentry spares one who stands still, and strikes one who moves", () => {
    const model = gameOn({ level: "sentry 9 4" });
    run(model, seconds(4));
    runTill(model, () => actorOf(model, "sentry").timer === SENTRY.stares);
    expect(healthOf(model)).toBe(100);
    run(model, 10, [press("right")]);
    expect(healthOf(model)).toBe(80);
  });

  test("a charger that is jumped over goes through a block and dies at the wall", () => {
    const model = gameOn({ float: "0.5 2 0 4", level: "charger 14 4|block 2 4 1 2" });
    runTill(model, () => actorOf(model, "charger").x < 9.5 * 16);
    run(model, seconds(1), [press("jump")]);
    expect([healthOf(model), model.state.score, model.state.opened.size]).toEqual([100, 150, 1]);
  });

  test("a shard hurts a stomp, and a roll shatters it", () => {
    const [stomper, roller] = [1, 2].map(() => gameOn({ level: "shard 8 4 0" }));
    run(stomper, 30, [placeAt(stomper, 8, 9)]);
    run(roller, 30, tap("roll"));
    expect([healthOf(stomper), stomper.state.score, healthOf(roller), roller.state.score]).toEqual([
      80, 0, 100, 100,
    ]);
  });

  test("a roll sends a seer's star back at it", () => {
    const model = gameOn({ level: "seer 16 6" });
    const { shots, astronaut } = model.state;
    runTill(model, () => shots.count > 0 && shots.x[0] - astronaut.x < 40);
    run(model, seconds(1), tap("roll"));
    expect([healthOf(model), model.state.score]).toEqual([100, 200]);
  });
});

describe("courses", () => {
  test.each([
    ["up", 1],
    ["down", -1],
  ])("on a course %s the serpent comes from behind, and swallows one who waits", (course, side) => {
    const model = gameOn({ level: `course ${course}|serpent 4` });
    const { serpent, astronaut } = model.state;
    expect([serpent.x, Math.sign(serpent.y - astronaut.y)]).toEqual([astronaut.x, side]);
    expect(runTill(model, () => model.state.phase === "dying").at(-1).text).toBe("Swallowed");
  });

  test("in a climb a checkpoint lights from near by, and a lower one does not take its place", () => {
    const model = gameOn({ level: "course up|ledge 4 19 3|checkpoint 5 20|checkpoint 30 4" });
    expect(model.state.checkpoint).toBeNull();
    run(model, 2, [placeAt(model, 4, 20)]);
    run(model, 2, [placeAt(model, 30, 4)]);
    expect(model.state.checkpoint.x).toBe(5.5 * 16);
  });
});
