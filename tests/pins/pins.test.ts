import { expect, test } from "vitest";
import { RecordingWriter, readRecording } from "#engine/model/recording";
import { GAMES } from "#games/registry";
import { press } from "../play";
import { readPin } from "./pins";
import { differenceFrom } from "./play-pin";

test.each(GAMES)("the pinned recording of $id plays as it did", ({ id }) => {
  expect(differenceFrom(readPin(id)), "If the change is meant, run `npm run pin`").toBeNull();
});

test("a failure names the first tick that differs", () => {
  const pin = readPin("duel");
  const recording = readRecording(pin.inputs).set(50, [press("left")]);
  const inputs = new RecordingWriter(recording).textUpTo(pin.ticks);
  expect(differenceFrom({ ...pin, inputs })).toContain("duel first differs at tick 50.");
});
