import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTextFiles } from "#cli/disk";
import { collectErrors, describeError } from "#engine/formats/errors";
import { likeliestGame } from "#games/registry";
import { sideScrollFormat as format } from "#games/side-scroll/levels/format";
import { tileName } from "#games/side-scroll/model/level";
import { filesOf } from "../model/course";

const SAMPLES = "tests/fixtures/terrain";
const EXPECTED = readFileSync(`${SAMPLES}/expected.txt`, "utf8");

const read = (texts) => format.read(filesOf(texts));
const rowsOf = (texts) => format.draw(read(texts)).json.rows;
const tileOf = ({ map }, { x, y }) => tileName(map, { x, y: y - 1 });

function errorsOf(files) {
  const errors = [];
  collectErrors(errors, () => format.read(Array.isArray(files) ? files : filesOf(files)));
  return errors.map(describeError);
}

describe("the samples", () => {
  test.each(["clean", "as-saved"])("%s gives the expected map", (folder) => {
    const files = readTextFiles(`${SAMPLES}/${folder}`);
    const { map, json } = format.draw(format.read(files));

    expect(map).toBe(EXPECTED);
    expect(json).toEqual({ width: 40, height: 12, rows: EXPECTED.trimEnd().split("\n") });
    expect(files.map((file) => likeliestGame(file).game?.id)).toEqual(Array(4).fill("side-scroll"));
  });

  test("broken gives its five faults, each with file, line and cause", () => {
    expect(errorsOf(readTextFiles(`${SAMPLES}/broken`)).map((error) => error.split(/[\\/]/).at(-1))).toEqual([
      'ground.txt:1: w (half the width) must be a number, not "My"',
      "ground.txt:3: y (the bottom row) is missing",
      'ground.txt:4: h (half the height) must be a number, not "one"',
      'ground.txt:5: w (half the width) must be at least 0, not "-2"',
      'ground.txt:6: x (the left column) must be a whole number, not "24.5"',
    ]);
  });

  test.each([
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["tabs", (text) => text.replaceAll(" ", "\t")],
    ["doubled and trailing spaces", (text) => text.replaceAll(" ", "  ").replaceAll("\n", " \n")],
    ["blank lines", (text) => text.replaceAll("\n", "\n\n")],
    ["comments", (text) => `// a note\n${text.replaceAll("\n", " // 1 1 0 0\n")}`],
    ["decimal commas", (text) => text.replaceAll(".", ",")],
    ["capitals", (text) => text.toUpperCase()],
    ["no last newline", (text) => text.trimEnd()],
  ])("the map is the same with %s", (_, resave) => {
    const files = readTextFiles(`${SAMPLES}/clean`).map(({ path, text }) => ({ path, text: resave(text) }));
    expect(`${format.draw(format.read(files)).json.rows.join("\n")}\n`).toBe(EXPECTED);
  });
});

describe("painting", () => {
  test("ground reaches down to row 0, a float does not, and unpainted tiles are spaces", () => {
    expect(rowsOf({ ground: "0.5 0.5 0 2", float: "1 1 2 1", level: "size 5 4" })).toEqual([
      "     ",
      "= == ",
      "% %% ",
      "%    ",
    ]);
  });

  test("any rectangles give what painting sky, ground and floats in order would, clipped to the map", () => {
    const half = fc.nat(28).map((quarters) => quarters / 4);
    const rectangles = fc.array(
      fc.tuple(half, half, fc.integer({ min: -4, max: 16 }), fc.integer({ min: -4, max: 11 })),
    );
    const textOf = (list, prefix = () => "") =>
      list.map((line, at) => prefix(at) + line.join(" ")).join("\n");

    fc.assert(
      fc.property(rectangles, rectangles, rectangles, (sky, someGround, float) => {
        const ground = [...someGround, [1, 1, 0, 0]];
        const map = Array.from({ length: 9 }, () => Array(14).fill(" "));
        const paint = ([w, h, x, y], from, cap, fill) => {
          const top = Math.trunc(y + 2 * h);
          for (let row = Math.max(0, from); top > y && row < Math.min(9, top); row++) {
            map[8 - row].fill(
              row === top - 1 ? cap : fill,
              Math.max(0, x),
              Math.max(0, Math.trunc(x + 2 * w)),
            );
          }
        };
        for (const [at, line] of sky.entries()) paint(line, line[3], ".*"[at % 2], ".*"[at % 2]);
        for (const line of ground) paint(line, 0, "=", "%");
        for (const line of float) paint(line, line[3], "=", "%");

        const texts = {
          sky: textOf(sky, (at) => `${"#*"[at % 2]} `),
          ground: textOf(ground),
          float: textOf(float),
        };
        expect(rowsOf({ ...texts, level: "size 14 9" })).toEqual(map.map((row) => row.join("")));
      }),
    );
  });

  test("without a size, the map is as wide as ground and floats reach, and 30 high or as high as they reach", () => {
    expect(read({ ground: "5 1 0 0", sky: "# 500 500 0 0", float: "" }).map).toMatchObject({
      width: 10,
      height: 30,
    });
    expect(read({ ground: "5 1 0 0", sky: "", float: "1 1 20 40" }).map).toMatchObject({
      width: 22,
      height: 42,
    });
  });

  test("the largest files, each line covering the largest map, are read", () => {
    const many = (line) => `${line}\n`.repeat(20_000);
    const rows = rowsOf({
      sky: many("* 2048 64 0 0"),
      ground: many("2048 64 0 0"),
      float: many("2048 63.5 0 0"),
    });
    expect(rows).toEqual([...Array(2).fill("=".repeat(4096)), ...Array(126).fill("%".repeat(4096))]);
  });
});

describe("files", () => {
  const named = (...paths) => paths.map((path) => ({ path, text: "5 1 0 0" }));

  test.each(["levelOneGround.txt", "GROUND.TXT", "ground.txt.txt"])("%s is a ground file", (path) => {
    expect(format.read(named(path)).map.width).toBe(10);
  });

  test("two files with one role are a fault that names both", () => {
    expect(errorsOf(named("aGround.txt", "bGround.txt"))).toEqual([
      "bGround.txt:1: aGround.txt and bGround.txt are both ground files: pass just the wanted files",
    ]);
  });

  test("notes are left alone, but a misnamed level file is a fault", () => {
    expect(errorsOf({ ground: "5 1 0 0", readme: "My level, made in 2 days.\nHave fun!" })).toEqual([]);
    expect(errorsOf({ ground: "5 1 0 0", floats: "1 1 3 5" })).toEqual([
      expect.stringContaining('did you mean "float"'),
    ]);
  });

  test.each([
    [{ sky: "# 5 5 0 0" }, 'own/sky.txt:1: the level has no file whose name ends in "ground.txt"'],
    [{ ground: "// nothing yet" }, "own/ground.txt:1: the map has no ground"],
    [{ ground: "5 1 0 0 7" }, 'own/ground.txt:1: "7" is one value too many'],
    [{ ground: "5 1 0 0", sky: "\n+ 1 1 0 0" }, 'own/sky.txt:2: unknown prefix "+": did you mean "#"?'],
    [
      { ground: "5 1 0 0\n5 1 4090 0" },
      "own/ground.txt:2: this needs a map of 4100×2 tiles, past the limit of 4096×128",
    ],
    [{ ground: "5 1 0 0", float: "1 1 0 127" }, "own/float.txt:1: this needs a map of 2×129 tiles"],
    [
      { ground: "5 1 0 0\n".repeat(20_001) },
      "own/ground.txt:1: the file is longer than the limit of 20,000 lines",
    ],
    [{ ground: " ".repeat(1_000_001) }, "own/ground.txt:1: the file is larger than the limit of 1 MB"],
  ])("fault %# names its file, line and cause", (texts, error) => {
    expect(errorsOf(texts)).toEqual([expect.stringContaining(error)]);
  });
});

describe("level.txt", () => {
  test("without it, the theme is Lunar, the start is on the first ground and the portal on the last", () => {
    const level = read({ ground: "4 1 3 0\n4 2.5 20 0", float: "1 0.5 0 9\n1 0.5 30 9" });
    expect([level.theme, tileOf(level, level.start), tileOf(level, level.exit)]).toEqual([
      "lunar",
      "tile 5 2",
      "tile 25 5",
    ]);
  });

  test("a start inside rock moves to the nearest free spot", () => {
    const level = read({ ground: "10 2 0 0", level: "start 6 2" });
    expect(tileOf(level, level.start)).toBe("tile 6 4");
  });

  test.each([
    ["sise 40 12", 'unknown keyword "sise": did you mean "size"?'],
    ["theme marz", 'did you mean "mars"?'],
    ["size 5000 12", "the width must be at most 4096"],
    ["robot 4 4", "the range is missing"],
    ["rock 40 4", "this lies outside the map, which is 40×30 tiles"],
    ["spikes 38 4 5", "this lies outside the map"],
    ["boss 20 4 30 hopper", "this lies outside the map"],
    ["boss 0 4 30 dragon", 'unknown boss "dragon"'],
    ["platform 4 4 3 30 0 2", "the seconds there and back must be at least 6"],
    ["frenzy 30 20", "the last column must be at least 30"],
    ["cave 4 4 30", "the height is missing"],
    ["sign 4 4 Press {jmup}", '"{jmup}" is no control'],
  ])("%s is a fault", (line, cause) => {
    const errors = errorsOf({ ground: "20 2 0 0", level: `title Test\n${line}` });
    expect(errors).toEqual([expect.stringMatching(/^own\/level\.txt:2: /)]);
    expect(errors[0]).toContain(cause);
  });

  test("a setting given twice, and a crowd that would slow the game, are faults", () => {
    const ground = "20 2 0 0";
    expect(errorsOf({ ground, level: "start 1 4\nstart 2 4" })[0]).toContain("already given on line 1");
    expect(errorsOf({ ground, level: "ufo 3 9\n".repeat(300) })).toEqual([
      expect.stringContaining(":201: more than 200"),
    ]);
  });
});
