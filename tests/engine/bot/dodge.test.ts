import { expect, test } from "vitest";
import { riskOf, threatOf } from "#engine/bot/dodge";

const ship = { x: 100, speed: 2, clearance: 10 };

test("a shot threatens from when it comes within reach until it is out of reach, from above or below", () => {
  expect(threatOf(5, 100, 2, 10)).toEqual({ x: 5, arrives: 45, passes: 55 });
  expect(threatOf(5, -100, -2, 10)).toEqual({ x: 5, arrives: 45, passes: 55 });
});

test("waiting under a shot is a risk, and stepping aside in time is none", () => {
  const threats = [threatOf(100, 100, 2, 10)];
  expect(riskOf(ship, 100, threats)).toBeGreaterThan(0);
  expect(riskOf(ship, 115, threats)).toBe(0);
});

test("crossing a shot's path is a risk only while the shot is there", () => {
  expect(riskOf(ship, 200, [{ x: 140, arrives: 10, passes: 30 }])).toBeGreaterThan(0);
  expect(riskOf(ship, 200, [{ x: 140, arrives: 30, passes: 40 }])).toBe(0);
  expect(riskOf(ship, 100, [threatOf(100, -50, 2, 10)])).toBe(0);
});
