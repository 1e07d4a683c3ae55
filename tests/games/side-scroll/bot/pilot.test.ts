import fc from "fast-check";
import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { autopilotGame, run } from "../../../play";
import { verdictOn } from "../../verdict";
import { autopilotOn, levelOf } from "../model/course";
import { crossesStrangersLevel } from "./strangers";

const attempt = (texts) => playOut(autopilotOn(levelOf(texts)), seconds(120));

test.each(["tutorial", "lunar", "mars", "europa", "rift"])(
  "the autopilot finishes %s on Classic",
  (level) => {
    const model = playOut(autopilotGame(sideScroll, { level, options: { singleLevel: true } }), seconds(240));
    expect(outcomeOf(model)).toBe("won");

    const actions = new Set([...model.recording.values()].flat().map(({ type }) => type));
    expect([...actions].sort()).toEqual(["press", "release"]);
  },
);

test("the menu's lighter pilot skips the intro at once, and plays on unhurt", () => {
  const model = autopilotGame(sideScroll);
  model.pilots[0] = sideScroll.demoPilot();
  run(model, 2);
  expect(model.state.phase).toBe("play");

  run(model, seconds(40));
  const { astronaut, livesLost } = model.state;
  expect([astronaut.x > 2000, livesLost]).toEqual([true, 0]);
});

test("it never draws on the game's chance", () => {
  const model = autopilotOn(levelOf({ level: "boss 5 4 36 warden|start 10 4" }));
  const [pilot] = model.pilots.splice(0);

  for (let tick = 0; tick < seconds(8); tick++) {
    const before = JSON.stringify(model.state.random);
    const actions = pilot(model.state);
    expect(JSON.stringify(model.state.random)).toBe(before);
    model.step(actions);
  }
});

test("it crosses a stranger's islands", () => {
  fc.assert(crossesStrangersLevel, { numRuns: 10 });
});

test.each([
  [
    "doubles back to climb a wall",
    { ground: "30 2 0 0\n2 8 40 0", float: "2 0.5 20 7\n2 0.5 12 11\n11 0.5 19 15" },
  ],
  [
    "keeps out of a hole that it could not leave",
    { ground: "10 8 0 0\n3 1 20 0\n10 8 26 0", level: "start 5 16" },
  ],
  ["goes left to a portal behind it", { level: "start 60 4|portal 10 4|rock 30 4" }],
  ["jumps for a portal in the air", { level: "portal 30 10" }],
  ["rides a platform over a wide pit", { ground: "5 2 0 0\n5 2 50 0", level: "platform 11 3 3 35 0 12" }],
  ["rides a lift up a cliff", { ground: "10 2 0 0\n5 12 20 0", level: "platform 16 4 3 0 18 8" }],
  ["bounces off a squid over a wide pit", { ground: "10 2 0 0\n10 2 38 0", level: "squid 28 4 0" }],
  ["bounces off two squid in a row", { ground: "10 2 0 0\n10 2 43 0", level: "squid 26 4 2|squid 35 5 0" }],
  ["bounces off a squid up a cliff", { ground: "10 2 0 0\n5 6 20 0", level: "squid 16 7 1" }],
  ["rides a geyser up a cliff", { ground: "10 2 0 0\n5 8 20 0", level: "geyser 17 4 14" }],
  [
    "wades through spikes under a low roof",
    { ground: "30 2 0 0", float: "8 9 12 6", level: "spikes 14 4 9" },
  ],
  ["goes over a tunnel whose roof spoils the jump", { ground: "10 2 0 0\n10 2 29 0", float: "10 1 14 6" }],
])("it %s", (_, texts) => {
  expect(outcomeOf(attempt(texts))).toBe("won");
});

test.each([
  ["a pit too wide", { ground: "10 2 0 0\n10 2 60 0" }, "tile 19 4"],
  ["a wall too high", { ground: "30 2 0 0\n1 10 30 0" }, "tile 29 4"],
  ["a pit, with the serpent behind", { ground: "10 3 0 0\n10 2 60 0", level: "serpent 4" }, "tile 19 6"],
  [
    "a pit, with a serpent so slow that it gives up first",
    { ground: "10 2 0 0\n10 2 60 0", level: "serpent 1" },
    "tile 19 4",
  ],
  ["a slot too low", { ground: "30 2 0 0", float: "2 12 30 5" }, "tile 29 4"],
])("it names the tile where it got stuck at %s", (_, texts, tile) => {
  expect(verdictOn(sideScroll, levelOf(texts)).summary).toBe(
    `The autopilot got stuck at ${tile}: it found no way on.`,
  );
});

test("it stops pressing anything once it has given up", () => {
  const model = attempt({ ground: "10 2 0 0\n10 2 60 0" });
  expect(Math.max(...model.recording.keys())).toBeLessThan(seconds(30));
});
