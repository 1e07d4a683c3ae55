import fc from "fast-check";
import { expect, test } from "vitest";
import { CLICK, StrayPresses } from "#engine/input/stray-presses";

const bindings = ["KeyD", "Space"];

/** Taps of 60 ms at these times, with the guard going up at 0. Returns which of the later ones were stray. */
function judge(taps, guard = {}) {
  const strays = new StrayPresses();
  const tap = ([binding, at]) => {
    const isStray = strays.press(binding, at);
    strays.release(binding, at + 60);
    return isStray;
  };
  taps.filter(([, at]) => at < 0).forEach(tap);
  strays.guard({ bindings, ...guard }, 0);
  return taps.filter(([, at]) => at >= 0).map(tap);
}

test("no press gets through for as long as a player keeps up their rhythm, fast or slow", () => {
  const binding = fc.constantFrom("KeyD", "Space", CLICK);
  const taps = fc.array(fc.tuple(binding, fc.integer({ min: 85, max: 115 })), {
    minLength: 8,
    maxLength: 40,
  });

  fc.assert(
    fc.property(fc.integer({ min: 80, max: 1200 }), taps, (gap, wobbles) => {
      let at = -4 * gap;
      const timed = wobbles.map(([name, percent]) => {
        at += (gap * percent) / 100;
        return [name, at];
      });
      expect(judge(timed)).not.toContain(false);
    }),
  );
});

test("after a pause the same key is a fresh choice, and all that follows it counts", () => {
  const times = [-400, -200, 0, 200, 900, 950];
  expect(judge(times.map((at) => ["KeyD", at]))).toEqual([true, true, false, false]);
});

test("a player who was not pressing anything can act at once", () => {
  expect(
    judge([
      ["KeyD", -5000],
      ["KeyD", 1],
    ]),
  ).toEqual([false]);
});

test("a key that play has no use for is a fresh choice, but of two people it speaks only for one", () => {
  const taps = [
    ["KeyD", -100],
    ["KeyZ", 10],
    ["KeyD", 100],
  ];
  expect([judge(taps), judge(taps, { isShared: true })]).toEqual([
    [false, false],
    [false, true],
  ]);
});

test("a card in mid-play turns away the press that was already on its way", () => {
  expect([200, 700].map((at) => judge([[CLICK, at]], { isSudden: true }))).toEqual([[true], [false]]);
});

test("a change of direction after a long hold is still play", () => {
  const strays = new StrayPresses();
  strays.press("Space", -5000);
  strays.guard({ bindings }, 0);
  strays.release("Space", 100);
  expect(strays.press("KeyD", 150)).toBe(true);
});

test("with Fire still held, no key of play is a fresh choice, but a click is", () => {
  const held = ["Space"];
  const strays = new StrayPresses(() => held);
  strays.press("Space", -9000);
  strays.guard({ bindings }, 0);
  expect([strays.press("KeyD", 100), strays.press("KeyD", 5000), strays.press(CLICK, 9000)]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a player who had only just stopped may still have a press on its way", () => {
  expect(
    judge([
      ["Space", -1000],
      ["KeyD", 100],
    ]),
  ).toEqual([true]);
});
