import { expect, test } from "vitest";
import { sideScrollFormat as format } from "#games/side-scroll/levels/format";
import { run } from "../../../play";
import { feetOf, filesOf, gameOn, levelOf, placeAt, runTill } from "../model/course";

const PIT = "10 2 0 0\n15 2 24 0";

function warningsOf(level) {
  const warnings = [];
  format.read(filesOf({ ground: PIT, level }), warnings);
  return warnings.map(({ line, cause }) => `${line}: ${cause}`);
}

/** Lights the checkpoint in a column, falls into the pit, and waits for the next life. */
function respawnAfter(model, column) {
  run(model, 1, [placeAt(model, column, 12)]);
  runTill(model, () => model.state.checkpoint);
  return fallAndReturn(model);
}

function fallAndReturn(model) {
  runTill(model, () => model.state.phase === "dying", [placeAt(model, 22, 1)]);
  runTill(model, () => model.state.phase === "play");
  run(model, 300);
  return { ...feetOf(model), livesLost: model.state.livesLost, health: model.state.astronaut.health };
}

test.each([
  ["checkpoint 20 4", "this checkpoint hangs over a pit, so a new life begins at tile 19 4"],
  ["checkpoint 30 4\nspikes 29 4 3", "this checkpoint is over the spikes, so a new life begins at tile 28 4"],
  ["start 21 9", "the start hangs over a pit, so a new life begins at tile 19 4"],
  ["relic 5 2", "the relic at tile 5 2 is buried in rock"],
  ["crystals 0 1 9", "the crystal at tile 0 1 is buried in rock"],
  ["robot 5 9 3", "the robot at tile 5 9 hangs in the air"],
  ["portal 40 3", "the portal is buried in rock, so it stands at tile 40 4"],
  ["ice 5 4 3", "the ice at tile 5 4 covers no ground: give it the row of the surface tiles"],
  ["boss 10 4 30 ram", "the arena has no floor at tile 20 3"],
])("%j loads, with a warning", (level, cause) => expect(warningsOf(level)).toEqual([`1: ${cause}`]));

test("things on the ground or on a ledge earn no warning", () => {
  expect(warningsOf("ledge 20 3 4\ncheckpoint 21 4\nrobot 21 4 1\nboss 24 4 24 ram\nufo 3 1")).toEqual([]);
});

test.each([
  ["a pit", "checkpoint 20 4", 20, 19.5],
  ["crumbling ground", "checkpoint 20 4|crumble 20 3 1", 20, 19.5],
  ["a blaze", "checkpoint 10 4|blaze 10 4", 10, 9.5],
])("a checkpoint over %s gives a new life on the safe ground before it", (_, level, column, x) => {
  expect(respawnAfter(gameOn({ ground: PIT, level }), column)).toEqual({
    x,
    y: 4,
    livesLost: 1,
    health: 100,
  });
});

test("a portal cannot be entered through a wall", () => {
  const model = gameOn({ ground: "100 2 0 0\n0.5 9 10 0", level: "portal 11 4" });
  run(model, 200, [{ type: "press", seat: 0, control: "right" }]);
  expect([model.state.phase, Math.floor(feetOf(model).x)]).toEqual(["play", 9]);
});

const reload = (model, texts) => model.reload(new Map([["own", levelOf(texts)]]));

test.each([
  ["moved", "checkpoint 14 4", 14.5],
  ["removed", "", 5.5],
])("a lit checkpoint that is %s takes its respawn point along", (_, level, x) => {
  const model = gameOn({ ground: PIT, level: "checkpoint 10 4" });
  runTill(model, () => model.state.checkpoint, [placeAt(model, 10, 4)]);
  reload(model, { ground: PIT, level });
  expect(fallAndReturn(model).x).toBe(x);
});

test("a save does not call off a boss fight, even with the astronaut at the gates", () => {
  const level = "boss 30 4 30 ram";
  const model = gameOn({ level });
  runTill(model, () => model.state.boss, [placeAt(model, 35, 4)]);
  model.state.astronaut.x = 30.6 * 16;

  reload(model, { level: `${level}|relic 3 9` });
  expect(model.state.boss?.arena).toBe(model.state.level.arena);
});
