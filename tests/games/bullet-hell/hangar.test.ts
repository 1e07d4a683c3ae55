import { expect, test } from "vitest";
import { capturesId } from "#games/bullet-hell/attack-record";
import { evolutionId } from "#games/bullet-hell/evolution-record";
import { settleShip, shipRow } from "#games/bullet-hell/hangar";
import { DAILY } from "#games/seed";

/** The Logbook's figures, with each of these counted once. */
const figuresWith = (...ids) => ({
  profile: { get: () => false },
  best: () => 0,
  count: (id) => Number(ids.includes(id)),
});
const shipsOpen = (figures) => shipRow(figures).choices.map(([name]) => name);

test("a capture opens the Shrike and an evolution the Condor, and until then the row says so", () => {
  expect(shipsOpen(figuresWith())).toEqual(["kestrel"]);
  expect(shipRow(figuresWith()).hintOf("kestrel")).toMatch(/Shrike.*unhit.*Condor.*evolution/);
  expect(shipsOpen(figuresWith(capturesId("keyhole")))).toEqual(["kestrel", "shrike"]);
  expect(shipsOpen(figuresWith(evolutionId("swarm")))).toEqual(["kestrel", "condor"]);
});

test("a link lends a ship that is not open, and then nothing is stored", () => {
  const request = { options: { ship: "condor" } };
  expect(settleShip(request, figuresWith())).toEqual({
    ...request,
    unstored: "The Condor was lent by a link",
  });
  expect(settleShip(request, figuresWith(evolutionId("swarm")))).toBe(request);
});

test("everyone flies the Daily in the Kestrel", () => {
  expect(settleShip({ seed: DAILY, options: { ship: "shrike" } }, figuresWith()).options).toEqual({
    ship: "kestrel",
  });
});
