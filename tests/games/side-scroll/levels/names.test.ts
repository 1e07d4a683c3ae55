import { expect, test } from "vitest";
import { sideScroll } from "#games/side-scroll/game";
import { filesOf, levelOf } from "../model/course";

test.each([
  ["door 9 4 1 3", "the name that ties a switch or key to its doors is missing"],
  ["key 9 4 7", '"7" is no name'],
  ["ride 9 4 4 3 10", "pairs of whole numbers"],
  ["ride 9 4 4 3 300 0", "at most 200 tiles"],
  ["light sunsett", 'did you mean "sunset"'],
  ["landmark 9 4 gantri", 'did you mean "gantry"'],
  ["course left", "known: right, up, down, winding"],
])("`%s` is refused with its cause", (level, cause) => {
  expect(() => levelOf({ level })).toThrow(cause);
});

test.each([
  ["key 9 4 vault|door 12 4 1 3 vault|bridge 14 6 3 valut", 'no switch or key is named "valut"'],
  ["switch 9 4 vault", 'no door, bridge or platform is named "vault"'],
  ["false-wall 9 4 2 2", "covers no rock"],
  ["ceiling-spikes 9 6 2", "no rock above them"],
  ["wall-spikes 9 6 2", "no rock beside them"],
])("`%s` earns a warning", (level, cause) => {
  const warnings = [];
  sideScroll.format.read(filesOf({ ground: "20 2 0 0", level: level.replaceAll("|", "\n") }), warnings);
  expect(warnings.map((warning) => warning.cause)).toEqual([expect.stringContaining(cause)]);
});

test("five names have five badges, and a colour's name has that colour's", () => {
  const names = ["vault", "amber", "lift", "red", "gate"];
  const { badges } = levelOf({ level: names.map((name) => `key 9 4 ${name}`).join("|") });
  expect(names.map((name) => badges.get(name))).toEqual([1, 0, 2, 4, 3]);
});
