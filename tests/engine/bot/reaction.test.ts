import { expect, test } from "vitest";
import { delayed } from "#engine/bot/reaction";

test("a sight arrives after the reaction time, and at once with none", () => {
  expect(["a", "b", "c", "d"].map(delayed(2))).toEqual([undefined, undefined, "a", "b"]);
  expect(["a", "b"].map(delayed(0))).toEqual(["a", "b"]);
});
