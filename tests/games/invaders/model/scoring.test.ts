import { expect, test } from "vitest";
import { FULL_GAUGE } from "#games/invaders/model/scoring/gauge";
import { countOf, ofType, run, runUntil } from "../../../play";
import { loseLife, parade, ROW, range, shootFrom } from "./battle";

/** With no bunkers in the way. Eleven columns stand at 160, 192 and so on. */
function open(text) {
  const started = range(text);
  started.game.bunkers = [];
  return { ...started, cannon: started.game.cannons[0] };
}
const shootColumns = (model, ...columns) => columns.flatMap((column) => shootFrom(model, 160 + 32 * column));

test("every three hits in a row raise the multiplier, which multiplies the next kills", () => {
  const { model, cannon } = open(ROW);
  const points = ofType(shootColumns(model, 0, 1, 2, 3, 4, 5, 6), "alien-killed").map((kill) => kill.points);
  expect([points, cannon.chain.multiplier]).toEqual([[10, 10, 10, 20, 20, 20, 30], 3]);
});

test("a miss earns nothing and lowers the multiplier a step, and a lost life ends it", () => {
  const { model, game, cannon } = open(ROW);
  Object.assign(cannon.chain, { multiplier: 5, hits: 2 });
  shootFrom(model, 40);
  expect([game.score, cannon.chain.multiplier, cannon.chain.hits]).toEqual([0, 4, 0]);
  loseLife(model);
  expect(cannon.chain.multiplier).toBe(1);
});

test("a weapon's shots neither raise nor lower the multiplier", () => {
  const { model, cannon } = open(ROW);
  cannon.weapon = { kind: "rapid", ticks: 100 };
  cannon.chain.multiplier = 4;
  shootColumns(model, -3, 0, 1, 2, 3);
  expect([cannon.chain.multiplier, model.state.score]).toEqual([4, 160]);
});

test.each([
  ["S", "rapid"],
  ["C", "spread"],
  ["O", "lance"],
  ["D", "seeker"],
])("four of %s in a row drop %s", (mark, kind) => {
  const { model, game } = open(`row ${mark.repeat(11)}`);
  shootColumns(model, 0, 1, 2);
  expect(game.capsules).toEqual([]);
  shootColumns(model, 3);
  expect(game.capsules).toMatchObject([{ kind }]);
});

test("another colour ends a run, and an alien with no colour does not", () => {
  const dropsOf = (row) => countOf(shootColumns(open(row).model, 0, 1, 2, 3, 3, 4), "colour-completed");
  expect(["row SSSCSSSSSSS", "row SSSASSSSSSS"].map(dropsOf)).toEqual([0, 1]);
});

test("a column pays when it is emptied in one go", () => {
  const paid = (...columns) =>
    ofType(shootColumns(open(`${ROW}\n`.repeat(3)).model, ...columns), "line-cleared");
  expect(paid(0, 0, 0)).toMatchObject([{ text: "column", points: 60 }]);
  expect(paid(0, 1, 0, 0)).toEqual([]);
});

test("a row pays when it is emptied in one go", () => {
  const { model } = open(`row ..........S\nrow OCOCO......`);
  expect(ofType(shootColumns(model, 0, 1, 2, 3, 4), "line-cleared")).toMatchObject([
    { text: "row", points: 300 },
  ]);
});

test("a full gauge fires by itself for four seconds, over the bunkers", () => {
  const { model, game } = parade(`${"row ..............S\n".repeat(6)}movement breathe`);
  const bunkers = structuredClone(game.bunkers);
  game.cannons[0].x = 249;
  game.gauge.charge = FULL_GAUGE;
  runUntil(model, "overdrive-began", 2);

  const events = run(model, 300);
  expect(countOf(events, "shot")).toBe(35);
  expect([game.gauge, game.bunkers]).toEqual([{ charge: 0, isOverdrive: false }, bunkers]);
});

test("what is left of the gauge when the wave ends is kept", () => {
  const { model, game } = parade("row OOO\nrow OOO");
  game.gauge.charge = FULL_GAUGE;
  runUntil(model, "overdrive-began");
  game.aliens = [];
  run(model, 100);
  expect(game.gauge.isOverdrive).toBe(false);
  expect(game.gauge.charge).toBeGreaterThan(0);
});

test("kills fill the gauge faster at a high multiplier", () => {
  const charges = [1, 8].map((multiplier) => {
    const { model, game, cannon } = open(ROW);
    cannon.chain.multiplier = multiplier;
    shootColumns(model, 0);
    return game.gauge.charge;
  });
  expect(charges).toEqual([4, 11]);
});

test("a capsule falls in the first 15 s, even if nothing is shot", () => {
  const { model } = parade();
  expect(countOf(run(model, 15 * 60), "capsule-caught")).toBe(1);
});
