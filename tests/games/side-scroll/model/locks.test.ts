import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { footOfTile } from "#games/side-scroll/model/level";
import { checkpointStages } from "#games/side-scroll/model/stages";
import { countOf, press, release, run, tap } from "../../../play";
import { feetOf, gameOn, placeAt, runTill } from "./course";

const PIT = "20 2 0 0";
const shows = (model, name) =>
  model.getSprites().sprites.some(({ sheet }) => sheet === `side-scroll/${name}`);

function loseLife(model) {
  runTill(model, () => model.state.phase === "dying", [release("right"), placeAt(model, 45, 2)]);
  runTill(model, () => model.state.phase === "play");
}

function farthest(model, ticks = seconds(3)) {
  run(model, ticks, [press("right")]);
  return feetOf(model).x;
}

describe("names", () => {
  test.each(["switch 8 4 a", "key 8 4 A", "timed-switch 8 4 a 2"])(
    "`%s` opens the door of its name alone",
    (line) => {
      expect(farthest(gameOn({ level: `${line}|door 12 4 1 3 a|door 20 4 1 3 b` }))).toBe(20 - 6 / 16);
    },
  );

  test("a timed door shuts again, unless it has been entered", () => {
    const model = gameOn({ level: "timed-switch 7 4 a 1|door 11 4 1 3 a|door 24 4 1 3 a" });
    expect(farthest(model)).toBe(24 - 6 / 16);
    run(model, seconds(2), [release("right"), press("left")]);
    expect(feetOf(model).x).toBeLessThan(10);
  });

  test("a bridge holds only while its name is on", () => {
    const model = gameOn({ level: "timed-switch 8 4 a 1|bridge 12 7 3 a" });
    run(model, 30, [press("right")]);
    run(model, 20, [release("right"), placeAt(model, 13, 8)]);
    expect(feetOf(model).y).toBe(8);
    run(model, seconds(2));
    expect(feetOf(model).y).toBe(4);
  });

  test("a platform with a name waits for it", () => {
    const model = gameOn({ level: "switch 8 4 a|platform 12 7 3 6 0 4 0 a" });
    const platform = model.state.actors.find(({ thing }) => thing.name === "platform");
    run(model, seconds(1));
    expect(platform.x).toBeCloseTo(platform.thing.x);
    farthest(model, seconds(2));
    expect(platform.x).toBeGreaterThan(platform.thing.x + 64);
  });
});

describe("nothing locks the player out", () => {
  test("a key outlasts a life", () => {
    const model = gameOn({ ground: PIT, level: "size 60 30|key 8 4 a|door 20 4 1 3 a" });
    farthest(model, 40);
    loseLife(model);
    expect(shows(model, "key")).toBe(false);
    expect(farthest(model)).toBeGreaterThan(22);
  });

  test("a checkpoint holds a running timer for good", () => {
    const model = gameOn({ level: "timed-switch 7 4 a 1|checkpoint 12 4|door 30 4 1 3 a" });
    expect(farthest(model, seconds(4))).toBeGreaterThan(32);
  });

  test("a checkpoint behind a shut door stays unlit", () => {
    const model = gameOn({ level: "key 1 9 a|door 12 4 1 3 a|checkpoint 13 4" });
    farthest(model);
    expect(model.state.checkpoint).toBeNull();
  });

  test("Continue keeps the keys, the broken blocks, and the right one of two checkpoints in a column", () => {
    const level =
      "course winding|key 6 4 a|block 8 4 1 2|checkpoint 14 4|ledge 13 15 3|checkpoint 14 16|door 20 4 1 3 a";
    const model = gameOn({ level });
    runTill(model, () => model.state.checkpoint, [press("right"), ...tap("roll")]);
    const carried = JSON.parse(JSON.stringify(checkpointStages.carry(model.state)));

    const later = gameOn({ level });
    checkpointStages.restart(later.state, { score: 0, lives: 3, carried });
    expect([feetOf(later), shows(later, "block")]).toEqual([{ x: 14.5, y: 4 }, false]);
    expect(farthest(later)).toBeGreaterThan(22);
  });

  const rideX = ({ state }) => state.actors.find(({ thing }) => thing.name === "ride").x / 16;

  test("a ride waits by the lit checkpoint", () => {
    const model = gameOn({ level: "ride 8 7 4 10 30 0, 20 0|checkpoint 40 4" });
    expect(rideX(model)).toBe(10);
    run(model, 3, [placeAt(model, 40, 4)]);
    expect(rideX(model)).toBe(40);
  });

  test("a missed ride comes back to the near side of the rock that one stands on, and sets off again", () => {
    const model = gameOn({ level: "ride 8 7 4 10 70 0", float: "4 3 24 4" });
    // The debug action would also put the ride back.
    const standAt = (column, row) =>
      Object.assign(model.state.astronaut, footOfTile(model.state.level.map, column, row));
    run(model, 30, [placeAt(model, 9, 8)]);
    standAt(30, 10);
    run(model, seconds(3));
    expect(rideX(model)).toBeGreaterThan(44);

    run(model, seconds(4));
    expect(rideX(model)).toBeCloseTo(34);
    standAt(34, 8);
    expect(countOf(run(model, seconds(1)), "ride")).toBe(1);
    expect(feetOf(model).x).toBeGreaterThan(42);
  });
});

test("a block stops a run and a jump, and a roll breaks it", () => {
  const model = gameOn({ level: "block 12 4 2 8" });
  run(model, seconds(2), [press("right"), press("jump")]);
  expect(feetOf(model).x).toBe(12 - 6 / 16);
  run(model, seconds(1), tap("roll"));
  expect(feetOf(model).x).toBeGreaterThan(15);
});

test("a false wall hides what is in it until it is entered", () => {
  const model = gameOn({ float: "5 3 10 4", level: "false-wall 10 4 8 2|relic 17 4" });
  expect(shows(model, "relic")).toBe(false);
  expect(countOf(run(model, seconds(1), [press("right")]), "secret")).toBe(1);
  expect(shows(model, "relic")).toBe(true);
  expect(farthest(model)).toBe(18 - 6 / 16);
});
