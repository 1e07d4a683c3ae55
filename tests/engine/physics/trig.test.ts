import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, sin } from "#engine/physics/trig";

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("sin and cos are within 1e-8 of the engine's", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e6, max: 1e6 }), (thousandths) => {
      const angle = thousandths / 1000;
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-8);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-8);
    }),
    { numRuns: 2000 },
  );
});

test("atan2 is within 1e-8 of the engine's, on the axes too", () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    between(-1e4, 1e4).map((value) => value + 0),
  );
  fc.assert(
    fc.property(coordinate, coordinate, (y, x) => {
      expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-8);
    }),
    { numRuns: 2000 },
  );
});
