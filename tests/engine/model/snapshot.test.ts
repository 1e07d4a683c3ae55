import { expect, test } from "vitest";
import { Snapshots } from "#engine/model/snapshot";

test("what JSON would lose comes back", () => {
  const state = {
    zero: -0,
    far: -Infinity,
    none: undefined,
    set: new Set([1]),
    map: new Map([["a", Uint8Array.of(2)]]),
  };
  const snapshots = new Snapshots([]);
  expect(snapshots.read(snapshots.write(state))).toStrictEqual(state);
});

test("what was shared stays shared, and a constant stays the same object", () => {
  const [constant, shared] = [{ act() {} }, { x: 1 }];
  const text = new Snapshots([constant]).write({ constant, set: new Set([shared]), shared });
  const copy = new Snapshots([constant]).read(text);

  expect(copy.constant).toBe(constant);
  expect(copy.set.has(copy.shared)).toBe(true);
  expect(copy.shared).not.toBe(shared);
});

test.each([[(function* () {})()], [() => 1], [new Date(0)]])("%s is refused, not dropped", (value) => {
  expect(() => new Snapshots([]).write({ value })).toThrow("A snapshot cannot hold");
});
