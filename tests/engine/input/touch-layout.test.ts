import { expect, test } from "vitest";
import { PAUSE } from "#engine/input/control-scheme";
import { RESTART } from "#engine/input/restart";
import { layOutTouch, touchesBox } from "#engine/input/touch-layout";
import { distance } from "#engine/physics/vector";

const SCHEMES = {
  "two sticks": { touch: { sticks: ["move", "aim"], buttons: ["a", "b", "c"] }, controls: [PAUSE] },
  "one stick": { touch: { sticks: ["move"], buttons: ["a", "b", "c"] }, controls: [PAUSE, RESTART] },
  "no stick": { touch: { drag: true }, controls: [PAUSE] },
};
/** What notches and home bars take from the longer side and from the shorter. */
const INSETS = [
  [0, 0],
  [94, 21],
];

function layOut(name, width, height, settings = {}, stageScale = Math.min(width / 640, height / 360)) {
  const { touch, controls } = SCHEMES[name];
  return layOutTouch(
    { width, height, stageScale, isStageTall: false },
    { controls, touch: { ...touch, ...settings } },
  );
}

/** From the smallest phone to the largest tablet, either way up. The stage fills each, or gives up 8% for whole pixels. */
function* windows() {
  for (let short = 320; short <= 1024; short += short < 440 ? 23 : 146) {
    for (const ratio of [1, 1.2, 1.33, 1.44, 1.6, 1.78, 1.9, 2, 2.17, 2.4]) {
      for (const [fromLong, fromShort] of ratio > 1.7 ? INSETS : [[0, 0]]) {
        const sides = [Math.round(short * ratio) - fromLong, short - fromShort];
        for (const [width, height] of [sides, sides.toReversed()])
          for (const kept of [1, 0.92]) yield [width, height, kept * Math.min(width / 640, height / 360)];
      }
    }
  }
}

function faultsOf({ places, card, stage, isRoomy }, width, height) {
  const faults = [];
  for (const [id, place] of places) {
    const { x, y, radius } = place;
    if (Math.min(x, y, width - x, height - y) < radius) faults.push(`${id} is off the screen`);
    if (radius < 21.99) faults.push(`${id} is too small to press`);
    if (touchesBox({ ...place, radius: radius - 0.01 }, card)) faults.push(`${id} is on the card`);
    if (isRoomy && touchesBox(place, stage)) faults.push(`${id} is on the stage`);
    for (const [otherId, other] of places)
      if (id < otherId && distance(place, other) < radius + other.radius)
        faults.push(`${id} is on ${otherId}`);
  }
  return faults;
}

test.each(Object.keys(SCHEMES))(
  "with %s, nothing overlaps in any window, at any size, for either hand",
  (name) => {
    const faults = [];
    for (const [width, height, stageScale] of windows()) {
      for (const size of [0.7, 1, 1.2, 1.5]) {
        for (const isLeftHanded of [false, true]) {
          const layout = layOut(name, width, height, { size, isLeftHanded }, stageScale);
          faults.push(
            ...faultsOf(layout, width, height).map((fault) => `${width}×${height} at ${size}: ${fault}`),
          );
        }
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each([
  [844, 390],
  [915, 412],
  [800, 360],
  [1024, 768],
  [1180, 820],
  [375, 667],
  [768, 1024],
])("at %i×%i the margins hold every control", (width, height) => {
  for (const name of Object.keys(SCHEMES)) {
    const { places, stage } = layOut(name, width, height);
    expect([...places].filter(([, place]) => touchesBox(place, stage))).toEqual([]);
  }
});

test("with no margin, the controls keep to the sides, below the gauges", () => {
  for (const { x, y, radius } of layOut("two sticks", 640, 360).places.values()) {
    expect(Math.abs(x - 320) - radius).toBeGreaterThan(220);
    expect(y - radius).toBeGreaterThan(88);
  }
});

test("a larger setting gives larger controls, as far as there is room", () => {
  const radiusAt = (width, height, size) =>
    layOut("two sticks", width, height, { size }).places.get("a").radius;
  expect(radiusAt(1024, 1366, 1.5)).toBe(1.5 * radiusAt(1024, 1366, 1));
  for (const [width, height] of [
    [667, 375],
    [844, 390],
    [390, 844],
  ])
    expect(radiusAt(width, height, 1.5)).toBeGreaterThan(1.2 * radiusAt(width, height, 1));
});

test("for the left hand, the stick and the buttons change sides", () => {
  const { places } = layOut("one stick", 844, 390, { isLeftHanded: true });
  expect(places.get("move").x).toBeGreaterThan(744);
  expect(places.get("a").x).toBeLessThan(100);
});
