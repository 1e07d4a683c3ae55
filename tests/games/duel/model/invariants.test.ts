import fc from "fast-check";
import { expect, test } from "vitest";
import { ofType, press, release, run } from "../../../play";
import { alliesOf, fight, fightWithoutShips, scoresOf } from "./match";

const RUNS = { numRuns: 30 };
const seeds = fc.nat().map(String);
const action = fc
  .tuple(
    fc.constantFrom(press, press, release),
    fc.constantFrom("left", "right", "fire"),
    fc.constantFrom(0, 1),
  )
  .map(([act, control, seat]) => act(control, seat));
const mashing = fc.array(fc.tuple(action, fc.integer({ min: 1, max: 20 })), { minLength: 30, maxLength: 60 });

/** Calls `check` with each tick's events. */
function mash(model, moves, check) {
  for (const [move, ticks] of moves) {
    for (let tick = 0; tick < ticks; tick++) check(model.step(tick === 0 ? [move] : []));
  }
}

test("swaps keep both sides' counts, and one enemy to a cell", () => {
  const rows = fc.array(fc.array(fc.constantFrom(0, 1), { minLength: 7, maxLength: 7 }), {
    minLength: 1,
    maxLength: 8,
  });

  fc.assert(
    fc.property(seeds, rows, (seed, rows) => {
      const model = fight({ rows, swaps: 20, fire: [0, 0] }, seed);
      const before = alliesOf(model);
      run(model, 300);

      expect(alliesOf(model)).toEqual(before);
      expect(new Set(model.state.grid.enemies.map(({ cell }) => `${cell.x},${cell.y}`)).size).toBe(
        rows.length * 7,
      );
    }),
    RUNS,
  );
});

test("whatever is pressed, a player's last blast has ended before the next is fired", () => {
  fc.assert(
    fc.property(seeds, mashing, (seed, moves) => {
      const model = fight({}, seed);
      let flying = [0, 0];

      mash(model, moves, (events) => {
        for (const { type, seat, sheet } of events) {
          if (type === "shot") expect(++flying[seat]).toBe(1);
          if (type === "flip") flying[seat]--;
          if (type === "spent" && sheet !== "duel/blast-enemy") flying[sheet === "duel/blast-top" ? 1 : 0]--;
          if (type === "ship-lost") flying = [0, 0];
        }
        expect(model.state.ships.map(({ blast }) => blast.count)).toEqual(flying);
      });
    }),
    RUNS,
  );
});

test("within a round, the sides' counts change by flips alone, and no enemy dies", () => {
  fc.assert(
    fc.property(seeds, mashing, (seed, moves) => {
      const model = fight({}, seed);
      let lead = 0;

      mash(model, moves, (events) => {
        for (const { seat } of ofType(events, "flip")) lead += seat === 0 ? 1 : -1;
        if (model.state.phase === "countdown") lead = 0;
        expect(alliesOf(model)).toEqual([39 + lead, 39 - lead]);
      });
    }),
    RUNS,
  );
});

test("however many the hits, the march stops at 5 steps a second and enemy fire at 6 shots", () => {
  fc.assert(
    fc.property(seeds, fc.oneof(fc.nat(400), fc.nat()), (seed, hits) => {
      const model = fightWithoutShips({}, seed);
      model.state.hits = hits;
      const events = run(model, 300);
      const [steps, shots] = ["march", "enemy-shot"].map((type) => ofType(events, type).length);

      expect(steps).toBeLessThanOrEqual(25);
      expect(shots).toBeLessThanOrEqual(30);
      expect([steps === 25, shots === 30]).toEqual([hits >= 250, hits >= 100]);
    }),
  );
});

test("nothing that is pressed scores after 400 hits", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 400, max: 5000 }), mashing, (seed, hits, moves) => {
      const model = fight({}, seed);
      model.state.hits = hits;
      mash(model, moves, () => expect(scoresOf(model)).toEqual([0, 0]));
    }),
    RUNS,
  );
});
