import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { projectLevels } from "#games/project-levels";
import {
  clipOf,
  erasing,
  moving,
  pasting,
  restingPlace,
  withArena,
  withColumns,
} from "#games/side-scroll/editor/area-edits";
import { handlesOf } from "#games/side-scroll/editor/handles";
import { jumpArc } from "#games/side-scroll/editor/jump-arcs";
import { applyEdit, changed, moved, newItem, planOf } from "#games/side-scroll/editor/plan";
import { STARTER } from "#games/side-scroll/editor/starter";
import { fillFrom, isSolid, paintTiles, resized } from "#games/side-scroll/editor/terrain-edits";
import { sideScroll } from "#games/side-scroll/game";
import { KINDS, PLACEMENTS } from "#games/side-scroll/levels/placements";
import { solveLevel } from "#games/solver";

const read = (files, warnings?) => sideScroll.format.read(files, warnings);
const plan = (files) => planOf(files, read(files));
const textOf = (files, name) => files.find(({ path }) => path.endsWith(name)).text;
const linesOf = (files, name) => textOf(files, name).split(/(?<=\n)/);
const picture = ({ width, tiles }) => `${width}: ${tiles.join("")}`;
const written = ({ items }) => items.filter(({ line }) => line).map(({ line, ...item }) => item);

const MAP = [
  "// the sky",
  "",
  "  *",
  "      ==   // a block",
  "// the ground",
  "=====  =====",
  "%%%%%  %%%%%",
];
const THINGS = [
  "// mine",
  "title A",
  "",
  "  ROBOT\t1 2  2 // first",
  "frenzy 3 9",
  "crystals 2 4 2 1",
  "sign 8 2 Hi, {jump}!",
];
/** A level as a person types one: ragged rows, comments, odd spacing, and either line ending. */
const typed = fc
  .tuple(fc.constantFrom("\n", "\r\n"), fc.constantFrom([], ["size 14 7"]))
  .map(([end, size]) => [
    { path: "myLevel.txt", text: [...THINGS, ...size, ""].join(end) },
    { path: "map.txt", text: [...MAP, ""].join(end) },
    { path: "notes.txt", text: "Ask for ideas." },
  ]);
const tile = fc.record({ column: fc.nat(20), row: fc.integer({ min: 1, max: 4 }) });
const material = fc.constantFrom("ground", "air", "sky", "star", "nothing");
const amount = fc.integer({ min: -50, max: 50 });
const values = fc.record(
  {
    width: amount,
    height: amount,
    dx: amount,
    dy: amount,
    count: amount,
    seconds: amount,
    delay: amount,
    arch: fc.nat(1),
  },
  { requiredKeys: [] },
);

describe("terrain", () => {
  test("what is painted is what the text then reads as, and comments and other files stay", () => {
    fc.assert(
      fc.property(typed, fc.array(fc.tuple(fc.array(tile), material), { maxLength: 5 }), (first, strokes) => {
        let files = first;
        for (const [tiles, paint] of strokes) {
          const before = plan(files);
          const map = paintTiles(before.map, tiles, paint);
          files = applyEdit(before, { map });
          expect(picture(read(files).map)).toBe(picture(map));
        }
        expect(textOf(files, "map.txt").match(/\/\/.*\r?\n/g)).toEqual(
          textOf(first, "map.txt").match(/\/\/.*\r?\n/g),
        );
        expect(textOf(files, "Level.txt").replace(/size.*/, "")).toBe(
          textOf(first, "Level.txt").replace(/size.*/, ""),
        );
        expect(files[2]).toBe(first[2]);
      }),
    );
  });

  test("one tile changes only its own row, and the row under it whose surface it covers", () => {
    fc.assert(
      fc.property(fc.nat(55), fc.nat(23), material, (column, row, paint) => {
        const before = plan(STARTER);
        const files = applyEdit(before, { map: paintTiles(before.map, [{ column, row }], paint) });
        const rest = (of) => linesOf(of, "map.txt").toSpliced(23 - row, 2);
        expect(rest(files)).toEqual(rest(STARTER));
        expect(files[0]).toBe(STARTER[0]);
      }),
    );
  });

  test("a change of height keeps the ground where it was", () => {
    fc.assert(
      fc.property(typed, fc.integer({ min: 5, max: 128 }), (files, height) => {
        const before = plan(files);
        const map = resized(before.map, before.map.width, height);
        expect(picture(read(applyEdit(before, { map })).map)).toBe(picture(map));
      }),
    );
  });

  test.each([...projectLevels(sideScroll)])(
    "a stroke turns the rectangles of %s into the same map",
    (_, shipped) => {
      const before = plan(shipped);
      const map = paintTiles(before.map, [{ column: 3, row: 20 }], "ground");
      const files = applyEdit(before, { map });

      expect(files.map(({ path }) => path.split("/").at(-1))).toEqual(["level.txt", "map.txt"]);
      expect(picture(read(files).map)).toBe(picture(map));
      expect(textOf(files, "level.txt")).toBe(textOf(shipped, "level.txt"));
    },
  );

  test("a fill stops at the row that was pressed", () => {
    const tiles = fillFrom(plan(STARTER).map, { column: 15, row: 2 });
    expect(tiles).toHaveLength(4 * 3);
  });
});

describe("things", () => {
  test("any thing that is put reads back the same, on one new line", () => {
    fc.assert(
      fc.property(
        typed,
        fc.constantFrom(...Object.keys(KINDS)),
        tile,
        values,
        (first, keyword, at, wanted) => {
          const item = newItem(keyword, at, wanted);
          const files = applyEdit(plan(first), { put: [item] });
          expect(written(plan(files)).at(-1)).toEqual(item);
          expect(linesOf(files, "Level.txt").slice(0, THINGS.length)).toEqual(
            linesOf(first, "Level.txt").slice(0, THINGS.length),
          );
        },
      ),
      { numRuns: 400 },
    );
  });

  test("moving or removing a thing changes only its line, and leaves rectangles alone", () => {
    const shipped = projectLevels(sideScroll).get("mars");
    const before = plan(shipped);
    const lines = linesOf(shipped, "level.txt");

    fc.assert(
      fc.property(fc.constantFrom(...before.items.filter(({ line }) => line)), (item) => {
        const at = item.line.number - 1;
        const files = applyEdit(before, { put: [moved(item, -1, 1, before.map)] });
        expect(linesOf(files, "level.txt").toSpliced(at, 1)).toEqual(lines.toSpliced(at, 1));
        expect(files.filter((file) => !shipped.includes(file))).toHaveLength(1);
        expect(plan(files).items.find(({ line }) => line?.number === at + 1).row).toBe(item.row + 1);
        expect(linesOf(applyEdit(before, { removed: [item] }), "level.txt")).toEqual(lines.toSpliced(at, 1));
      }),
      { numRuns: 40 },
    );
  });

  test("a handle that has not moved changes nothing", () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(KINDS)), tile, values, (keyword, at, wanted) => {
        const item = newItem(keyword, at, wanted);
        for (const handle of handlesOf(item)) expect(changed(item, handle.valuesAt(handle))).toEqual(item);
      }),
    );
  });

  test.each(Object.keys(PLACEMENTS).filter((keyword) => PLACEMENTS[keyword].rests))(
    "a %s that is pressed into the sky or the rock comes to rest with no warning",
    (keyword) => {
      for (const row of [0, 15]) {
        const before = plan(STARTER);
        const warnings = [];
        read(
          applyEdit(before, { put: [newItem(keyword, restingPlace(before, keyword, { column: 40, row }))] }),
          warnings,
        );
        // A switch or door that is alone in its level is warned of for that.
        expect(warnings.filter(({ cause }) => !cause.includes("is named"))).toEqual([]);
      }
    },
  );
});

describe("areas and columns", () => {
  test("inserting columns and removing them again gives the level back", () => {
    fc.assert(
      fc.property(typed, fc.nat(11), fc.integer({ min: 1, max: 30 }), (files, column, count) => {
        const before = plan(files);
        const wider = plan(withColumns(before, column, count));
        const after = plan(withColumns(wider, column, -count));

        expect(wider.map.width).toBe(before.map.width + count);
        expect(picture(after.map)).toBe(picture(before.map));
        expect(written(after)).toEqual(written(before));
        expect(read(after.files).frenzy).toEqual(read(files).frenzy);
      }),
    );
  });

  test("what spans inserted columns stretches, and so do ranges and paths", () => {
    const text = "ledge 2 6 6\nrobot 2 4 5\ncave 0 0 5 9\nride 1 8 3 4 8 0, 2 2";
    const files = [
      { path: "ground.txt", text: "10 2 0 0" },
      { path: "level.txt", text },
    ];
    expect(
      withColumns(plan(files), 5, 3)
        .find(({ path }) => path === "level.txt")
        .text.trim(),
    ).toBe("ledge 2 6 9\nrobot 2 4 8\ncave 0 0 5 9\nride 1 8 3 4 11 0, 2 2");
  });

  test("removing any columns leaves a level that can be read", () => {
    fc.assert(
      fc.property(typed, fc.nat(7), fc.integer({ min: 1, max: 4 }), (files, column, count) => {
        const before = plan(files);
        expect(read(withColumns(before, column, -count)).map.width).toBe(before.map.width - count);
      }),
    );
  });

  test("a move does what a cut and a paste do, but its things keep their lines", () => {
    const before = plan(STARTER);
    const clip = clipOf(before, { column: 30, row: 6, width: 6, height: 5 });

    fc.assert(
      fc.property(fc.nat(80), fc.nat(18), (column, row) => {
        const byMove = plan(applyEdit(before, moving(before, clip, { column, row })));
        const cut = plan(applyEdit(before, erasing(before, clip)));
        const byPaste = plan(applyEdit(cut, pasting(cut, clip, { column, row })));

        expect(picture(byMove.map)).toBe(picture(byPaste.map));
        expect(isSolid(byMove.map, { column: column + 1, row: row + 1 })).toBe(true);
        expect(byMove.items.at(-1)).toMatchObject({ keyword: "relic", column: column + 2, row: row + 3 });
      }),
      { numRuns: 40 },
    );
  });

  test.each(["hopper", "ram", "kraken", "warden"])(
    "the starter can be finished with a %s put over its pit",
    (choice) => {
      const before = plan(STARTER);
      const boss = newItem("boss", { column: 10, row: 4 }, { choice });
      const warnings = [];
      const solving = solveLevel(
        sideScroll,
        read(applyEdit(before, { put: [boss], map: withArena(before.map, boss) }), warnings),
      );
      let step = solving.next();
      while (!step.done) step = solving.next();

      expect(warnings).toEqual([]);
      expect(step.value.failure).toBeNull();
    },
  );
});

test("the jump arcs reach as far as the manual says", () => {
  const level = read([
    { path: "ground.txt", text: "30 1 0 0" },
    { path: "level.txt", text: "theme mars" },
  ]);
  const reach = (jump) => {
    const points = jumpArc(level, level.start, jump, 1);
    return [level.start.y - Math.min(...points.map(({ y }) => y)), points.at(-1).x - level.start.x].map(
      (pixels) => pixels / 16,
    );
  };
  const near = (figures) => figures.map((figure) => expect.closeTo(figure, 0.5));

  expect(reach("jump")).toEqual(near([3.3, 5.4]));
  expect(reach("double jump")).toEqual(near([5.8, 8.9]));
  expect(reach("sprinting double jump")).toEqual(near([5.8, 13.8]));
});
