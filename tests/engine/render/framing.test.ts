import fc from "fast-check";
import { expect, test } from "vitest";
import { framing } from "#engine/render/framing";

const within = (min, max) => fc.integer({ min, max });

test("a close-up crops neither its subject nor the player", () => {
  const subjects = fc.record({ x: within(90, 550), y: within(90, 270), radius: within(0, 90) });
  const players = fc.record({ x: within(0, 640), y: within(0, 360) });

  fc.assert(
    fc.property(subjects, players, (subject, player) => {
      const { pivot, zoom } = framing(subject, player);
      for (const [axis, size] of Object.entries({ x: 640, y: 360 })) {
        for (const point of [subject[axis] - subject.radius, subject[axis] + subject.radius, player[axis]]) {
          const shown = pivot[axis] + (point - pivot[axis]) * zoom;
          expect(shown).toBeGreaterThan(Math.min(point, 42) - 0.01);
          expect(shown).toBeLessThan(Math.max(point, size - 42) + 0.01);
        }
      }
    }),
  );
});

test("it closes in fully where both fit, and less where they do not", () => {
  const boss = { x: 320, y: 166, radius: 84 };
  expect(framing(boss, { x: 320, y: 294 }).zoom).toBe(1.3);
  expect(framing(boss, { x: 620, y: 294 }).zoom).toBe(1.3);
  expect(framing(boss, { x: 320, y: 350 }).zoom).toBeLessThan(1.2);
});
