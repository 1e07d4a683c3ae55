import { afterEach, expect, test, vi } from "vitest";
import { cabinet } from "../../../src/games/bullet-hell/cabinet";
import { fightAt, openSpace, shootShip } from "../../model/modes/bullet-hell/runs";

afterEach(() => vi.useRealTimers());

test("the Daily seed is the date in UTC, wherever the player is", () => {
  vi.setSystemTime(new Date("2030-03-09T23:30:00-05:00"));
  expect(cabinet.starts(new Map()).map(({ seed }) => seed)).toEqual([undefined, "2030-03-10"]);
});

test("Practice lists the attacks already met, in the order of a run", () => {
  const progress = new Map(["snare", "keyhole", "no-such-attack"].map((id) => [id, null]));
  expect(cabinet.starts(progress).flatMap(({ level }) => level ?? [])).toEqual(["keyhole", "snare"]);
});

test("the result names the attack or the sector that ended the run", () => {
  const headlineOf = (model) => {
    model.state.ship.hull = 1;
    while (model.state.ship.hull > 0) shootShip(model);
    return cabinet.result(model.state).headline;
  };
  expect(headlineOf(fightAt("bloom"))).toBe("Lost to Bloom");
  expect(headlineOf(openSpace())).toBe("Lost in Uncharted space");
});
