import { expect, test } from "vitest";
import { slotsOf } from "#games/bullet-hell/model/player/build";
import { BUILD_NAMES } from "#games/bullet-hell/model/player/builds";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { EVOLUTION_NAMES, PART_NAMES, pairOf, UPGRADES } from "#games/bullet-hell/model/player/upgrades";
import { flight } from "../bot/flights";
import { DAMAGE_TRIALS, survival, travel } from "./trials";

const TRIALS = Object.entries({ ...DAMAGE_TRIALS, survival, travel });
/** A ship, and the ranks that it has already. */
const STARTS = [
  ["kestrel", []],
  ["shrike", ["spread", "spread", "pierce", "pierce", "capacitor"]],
  ["condor", ["tail-gun", "wingman", "missiles", "arc", "ballast"]],
];
/** A card in the top third is the best of most offers of three. */
const TOP_THIRD = PART_NAMES.length / 3;

const allRanks = (name) => Array(UPGRADES[name].ranks).fill(name);

/** For each start and trial, what a rank of each upgrade adds, the best first. */
function tables() {
  return STARTS.flatMap(([ship, held]) =>
    TRIALS.map(([trial, measure]) => {
      const before = measure(ship, held);
      const gains = PART_NAMES.filter((name) => !held.includes(name)).map((name) => ({
        name,
        gain: (measure(ship, [...held, ...allRanks(name)]) / before - 1) / UPGRADES[name].ranks,
      }));
      return { isDamage: trial in DAMAGE_TRIALS, gains: gains.sort((a, b) => b.gain - a.gain) };
    }),
  );
}

test("no upgrade is always worth taking, and none never", () => {
  const results = tables().flatMap(({ isDamage, gains }) =>
    gains.map(({ name, gain }, place) => ({
      name,
      isGood: place < TOP_THIRD && gain >= 0.05,
      // A weapon is not marked down for being no armour, but a price counts wherever it is paid.
      isPoor: isDamage ? place >= TOP_THIRD : gain < 0,
    })),
  );
  const without = (verdict) =>
    PART_NAMES.filter((name) => !results.some((row) => row.name === name && row[verdict]));
  expect({ never: without("isGood"), always: without("isPoor") }).toEqual({ never: [], always: [] });
});

test.each(EVOLUTION_NAMES)("%s beats its pair by a fifth in some trial", (name) => {
  const pair = pairOf(name).flatMap(allRanks);
  const gains = TRIALS.map(([, measure]) => measure("kestrel", [...pair, name]) / measure("kestrel", pair));
  expect(Math.max(...gains)).toBeGreaterThan(1.2);
});

test("five builds win Classic, of which no two share more than half their slots", () => {
  const distinct = [];
  for (const build of BUILD_NAMES) {
    const { isWon, model } = flight({ options: { build } });
    const slots = slotsOf(model.state.ship);
    const isLike = (other) => slots.filter((name) => other.includes(name)).length > slots.length / 2;
    if (isWon && !distinct.some(isLike)) distinct.push(slots);
    if (distinct.length === 5) break;
  }
  expect(distinct).toHaveLength(5);
});

test.each(SHIP_NAMES)("the autopilot wins Rogue in the %s, with about a third of the upgrades", (ship) => {
  const { isWon, model } = flight({ difficulty: "rogue", options: { ship } });
  const taken = PART_NAMES.filter((name) => model.state.ship.upgrades[name]);
  expect(isWon).toBe(true);
  expect(Math.abs(taken.length - TOP_THIRD)).toBeLessThanOrEqual(3);
});
