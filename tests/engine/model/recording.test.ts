import fc from "fast-check";
import { expect, test } from "vitest";
import { RecordingWriter, readRecording } from "#engine/model/recording";

const seat = fc.constantFrom(0, 1);
const whole = fc.integer({ min: -5000, max: 5000 });
const half = whole.map((value) => value / 2);
const action = fc.oneof(
  fc.record({ type: fc.constantFrom("press", "release"), seat, control: fc.string({ unit: "binary" }) }),
  fc.record({ type: fc.constantFrom("point", "move", "aim"), seat, x: whole, y: whole }),
  fc.record({ type: fc.constant("place"), x: half, y: half }),
  fc.record({ type: fc.constant("option"), id: fc.string(), value: fc.oneof(whole, fc.boolean()) }),
  fc.constant({ type: "go-on" }),
);
const recordings = fc
  .array(fc.tuple(fc.nat(3000), fc.array(action, { minLength: 1 })))
  .map((ticks) => new Map(ticks));

test("any recording comes back from its text, which only ever grows at its end", () => {
  fc.assert(
    fc.property(recordings, fc.nat(3000), (recording, pause) => {
      const writer = new RecordingWriter(recording);
      const early = writer.textUpTo(pause);
      const text = writer.textUpTo(3001);

      expect(text.startsWith(early)).toBe(true);
      expect(readRecording(JSON.parse(JSON.stringify(text)))).toEqual(recording);
    }),
  );
});

test("a mouse that moves in every tick takes four characters a tick", () => {
  const ticks = Array.from({ length: 1000 }, (_, tick) => [
    tick,
    [{ type: "point", seat: 0, x: tick, y: 9 }],
  ]);
  expect(new RecordingWriter(new Map(ticks)).textUpTo(1000).length).toBeLessThan(4050);
});

test.each(["A", "AB", "AAC{}", "AAZ{", "!!", "gggg"])("%s is refused", (text) => {
  expect(() => readRecording(text)).toThrow();
});
