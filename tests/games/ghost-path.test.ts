import fc from "fast-check";
import { expect, test } from "vitest";
import { GhostPath, packPath } from "#games/ghost-path";

const between = (min, max) => fc.integer({ min, max });

/** Throws, each from where the last one ended or from anywhere. */
const journey = fc
  .array(
    fc.record({
      cut: fc.option(fc.tuple(between(0, 60_000), between(-500, 5000)), { freq: 2 }),
      ticks: between(1, 150),
      vx: between(-40, 40),
      vy: between(-60, 60),
      pose: between(0, 7),
    }),
    { minLength: 2, maxLength: 8 },
  )
  .map((throws) => {
    let [x, y] = [0, 0];
    return throws.flatMap(({ cut, ticks, vx, vy, pose }) => {
      if (cut) [x, y] = cut;
      return Array.from({ length: ticks }, (_, age) => {
        x += vx / 10;
        y += Math.min(6, vy / 10 + 0.28 * age);
        return { x, y, pose };
      });
    });
  });

test("a path stays within its tolerance of every sample, and the closest keeps every pose", () => {
  fc.assert(
    fc.property(journey, fc.constantFrom(1, 2, 3, 8, 16), (samples, tolerance) => {
      const path = new GhostPath(packPath(samples, tolerance));
      const isOff = (sample, tick) => {
        const { x, y, pose } = path.at(tick);
        const error = Math.max(Math.abs(x - sample.x), Math.abs(y - sample.y));
        return tick > 0 && (error > tolerance || (tolerance === 1 && pose !== sample.pose));
      };
      expect(samples.findIndex(isOff)).toBe(-1);
      expect(path.breaks.at(-1)).toBe(samples.length - 1);
    }),
  );
});

test("a ghost moves between ticks, and does not glide back to where it starts again", () => {
  const samples = Array.from({ length: 60 }, (_, tick) => ({ x: 500 + 2 * (tick % 40), y: 96, pose: 0 }));
  const path = new GhostPath(packPath(samples, 1));

  expect([0, 10.5, 39, 39.5].map((time) => path.at(time).x)).toEqual([500, 521, 578, 500]);
  expect(path.breaks).toEqual([39, 59]);
});

test("any bytes make a path of finite points", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), between(-1, 3000), (bytes, time) => {
      expect(Object.values(new GhostPath(bytes).at(time) ?? {}).every(Number.isFinite)).toBe(true);
    }),
  );
});
