import fc from "fast-check";
import { expect, test } from "vitest";
import { describeError } from "#engine/formats/errors";
import { levelHash } from "#engine/formats/level-hash";
import { sideScrollFormat as format } from "#games/side-scroll/levels/format";
import { printMap, readMap } from "#games/side-scroll/levels/map-file";
import { filesOf } from "../model/course";

const MAP = "..*...\n   =\n==  ==\n%%  %%\n";
const ROWS = ["..*...", "   =  ", "==  ==", "%%  %%"];
const rowsOf = (texts, warnings = []) => format.draw(format.read(filesOf(texts), warnings)).json.rows;

const MAPS = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(0, 0, 0, 0, 1, 2, 3, 4), {
        minLength: width * height,
        maxLength: width * height,
      })
      .map((tiles) => ({ width, height, tiles: Uint8Array.from(tiles) })),
  );

test("any map reads back as it was printed, even after an editor has trimmed its lines", () => {
  fc.assert(
    fc.property(MAPS, fc.boolean(), (map, isTrimmed) => {
      const text = isTrimmed ? printMap(map).replace(/ +$/gm, "") : printMap(map);
      expect(readMap({ path: "map.txt", text }, [])).toEqual(map);
    }),
  );
});

test.each([
  ["nothing added", MAP],
  ["a byte-order mark and CRLF", `\uFEFF${MAP.replaceAll("\n", "\r\n")}`],
  ["comments", `// mine\n${MAP.replace("%%\n", "%%  // the floor\n")}`],
  ["blank lines at the end", `${MAP}\n \n\n`],
  ["trailing spaces", ROWS.map((row) => `${row}  \n`).join("")],
  ["a word processor's dots and spaces", MAP.replace("...", "…").replaceAll(" ", "\u00a0")],
])("a map is the same with %s", (_, map) => expect(rowsOf({ map })).toEqual(ROWS));

test("a ground file gives the terrain, and a map beside it is named as unused", () => {
  const warnings = [];
  expect(rowsOf({ map: MAP, ground: "1 0.5 0 0", level: "size 2 1" }, warnings)).toEqual(["=="]);
  expect(warnings.map(describeError)).toEqual([expect.stringMatching(/^own\/map.txt:1: .*not used/)]);
});

test("sky lies behind a map, floats lie over it, and a size clips it from the lower left", () => {
  const texts = { map: MAP, sky: "* 9 9 0 0", float: "0.5 0.5 1 0", level: "size 4 2" };
  expect(rowsOf(texts)).toEqual(["==**", "%=**"]);
});

test.each([
  ["==\n=R=", 'map.txt:2: "R" in column 1 is no tile'],
  ["=\t=", "map.txt:1: a tab in column 1"],
  ["=".repeat(4097), "at most 4096 tiles wide"],
  ["=\n".repeat(129), "map.txt:129: a map has at most 128 rows"],
  ["....", "has no ground"],
])("a wrong map is refused: %#", (map, cause) => expect(() => rowsOf({ map })).toThrow(cause));

test("moving a tile by a space changes the level's hash", () => {
  expect(levelHash(filesOf({ map: "= =" }))).not.toBe(levelHash(filesOf({ map: "=  =" })));
});
