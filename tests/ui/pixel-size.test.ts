import fc from "fast-check";
import { expect, test } from "vitest";
import { pixelSize } from "#ui/pixel-size";

/** The size in a window of so many of the screen's pixels. */
const sizeIn = (width, height, zoom = 1, rem = 16) =>
  pixelSize({ width: width / zoom, height: height / zoom, devicePixelRatio: zoom, rem });

const widths = fc.integer({ min: 320, max: 3840 });
const heights = fc.integer({ min: 320, max: 2160 });

test("a full screen has the stage's own pixel size", () => {
  expect([sizeIn(1280, 720), sizeIn(1920, 1080), sizeIn(2560, 1440), sizeIn(3840, 2160)]).toEqual([
    2, 3, 4, 6,
  ]);
});

test("text is never under 9.6 CSS pixels", () => {
  const zooms = fc.double({ min: 1, max: 5, noNaN: true });
  fc.assert(fc.property(widths, heights, zooms, (w, h, zoom) => (8 * sizeIn(w, h, zoom)) / zoom >= 9.6));
});

test("400% zoom at least doubles the text on a full HD screen", () => {
  expect(sizeIn(1920, 1080, 4)).toBeGreaterThanOrEqual(2 * sizeIn(1920, 1080));
});

test("a doubled default font makes the text larger in any window", () => {
  fc.assert(fc.property(widths, heights, (w, h) => sizeIn(w, h, 1, 32) >= 1.5 * sizeIn(w, h)));
});
