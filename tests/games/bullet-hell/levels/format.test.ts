import { expect, test } from "vitest";
import { sectorFormat } from "#games/bullet-hell/levels/format";

const read = (text) => sectorFormat.read([{ path: "s.txt", text }]);
const CLEAN =
  "name Far Side\nbackdrop nebula-ember\nsize 8 5\nasteroids 2 6\nenemies 3\nsites relay mill\nquota 12\nboss medusa\nhazard fog\npair Sector-2.txt\nseals 7\nenemy dart 3\nenemy sniper 1";

test("every keyword reaches the table", () => {
  expect(read(CLEAN)).toEqual({
    name: "Far Side",
    backdrop: "nebula-ember",
    columns: 8,
    rows: 5,
    asteroids: [2, 6],
    enemies: [3, 3],
    sites: ["relay", "mill"],
    quota: 12,
    boss: "medusa",
    hazard: "fog",
    pair: "sector-2",
    seals: 7,
    mix: [
      { enemy: "dart", weight: 3 },
      { enemy: "sniper", weight: 1 },
    ],
  });
});

test("a file as Windows saves it, or as a person types it, is the same sector", () => {
  const typed = CLEAN.replace("size 8 5", "SIZE\t8, 5 // wide")
    .replace("medusa", "Medusa")
    .replaceAll("\n", " \r\n\r\n");
  expect(read(`\uFEFF${typed}`)).toEqual(read(CLEAN));
});

test.each([
  ["enemy drat 1", 's.txt:1: unknown enemy "drat": did you mean "dart"?'],
  ["enemy dart 1\nenemy dart 2", 's.txt:2: "dart" is already in the mix'],
  ["enemy dart 0", "s.txt:1: the enemy's weight must be at least 1"],
  ["enemy dart 1\nsize 3 10", "s.txt:2: the width in QUIDs must be at least 4"],
  ["enemy dart 1\nsize 10 101", "s.txt:2: the height in QUIDs must be at most 100"],
  ["enemy dart 1\nasteroids 5 2", "s.txt:2: the most asteroids in a QUID must be at least 5"],
  ["enemy dart 1\nasteroids 4,7", "s.txt:2: the least asteroids in a QUID must be a whole number"],
  ["enemy dart 1\nquota 1\nquota 2", 's.txt:3: "quota" was already given on line 2'],
  [
    "enemy dart 1\nquota 9\nsize 4 4\nenemies 1 9",
    "s.txt:2: the quota is 9, but this map has enemies enough for only 8",
  ],
  ["enemy dart 1\nsites relai", 's.txt:2: unknown site "relai": did you mean "relay"?'],
  [`enemy dart 1\nsites${" mill".repeat(7)}`, "s.txt:2: a sector has room for at most 6 sites"],
  ["enemy dart 1\nhazard mine", 's.txt:2: unknown hazard "mine": did you mean "mines"?'],
  ["enemy dart 1\npair", "s.txt:2: the other sector's level name is missing"],
  ["enemy dart 1\nseals 100", "s.txt:2: the number of seals must be at most 99"],
  ["name Empty", 's.txt:1: there is no "enemy" line'],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a file from before there were routes has no hazard, no partner and no last boss", () => {
  expect(read("enemy dart 1")).toMatchObject({ hazard: null, pair: null, seals: 0 });
});

test("flares with no rock to shelter behind get a warning", () => {
  const warnings = [];
  sectorFormat.read([{ path: "s.txt", text: "asteroids 0\nhazard flares\nenemy dart 1" }], warnings);
  expect(warnings).toMatchObject([{ line: 2, cause: expect.stringContaining("only a teleport") }]);
});
