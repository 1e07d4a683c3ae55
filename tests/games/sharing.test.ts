import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { describeError } from "#engine/formats/errors";
import { printPack, readPack } from "#engine/formats/level-pack";
import { packPayload } from "#engine/formats/link-payload";
import { unzipTexts, zipTexts } from "#engine/formats/zip";
import { findLevels } from "#games/find-levels";
import { readLevelLink, writeLevelLink } from "#games/level-link";
import { sideScrollFormat } from "#games/side-scroll/levels/format";

const GROUND = "10 2 0 0\n15 3 24 0\n";
const WAVE = "title Pair\nrow S S\n";
const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));
const find = (texts) => findLevels(filesOf(texts));
const names = ({ levels }) => levels.map(({ mode, name }) => `${mode}: ${name}`);

describe("files as people send them", () => {
  test.each([" (1)", "(2)", " copy", " - Copy (2)", " copy 2", "-1", "_2", " 2", ".txt", "[1]"])(
    "a name may end in %j",
    (mark) => {
      const copies = { [`ground${mark}.txt`]: GROUND, [`level${mark}.txt`]: "title Crater\ntheme mars" };
      expect(find(copies).levels[0].level).toMatchObject({ title: "Crater", theme: "mars" });
      expect(find({ "ground.txt": GROUND, [`level${mark}.txt`]: "theme mars" }).levels[0].level.theme).toBe(
        "mars",
      );
    },
  );

  test("two copies of one file are refused by name", () => {
    expect(() => find({ "ground.txt": GROUND, "ground (1).txt": GROUND })).toThrow(
      "ground.txt and ground (1).txt are both",
    );
  });

  test.each([
    ["notes.txt", "Enemies are hard here"],
    ["README.txt", "Boss ideas\nName it later\nEnemies need work"],
    ["roadmap.txt", "Title screen\nRow of crystals\nMore bosses"],
    ["level 2.txt", "Ideas for the next one."],
  ])("%s is a note beside any level, and is not sent on", (name, note) => {
    const found = find({ [name]: note, "ground.txt": GROUND });
    expect(found.levels.map(({ files }) => files.map(({ path }) => path))).toEqual([["ground.txt"]]);
    expect(names(find({ [name]: note, "wave.txt": WAVE }))).toEqual(["invaders: Pair"]);
  });

  test("settings under a name with no role are not ignored in silence", () => {
    const { warnings } = find({ "ground.txt": GROUND, "settings.txt": "theme mars\nserpent 0" });
    expect(warnings.map(describeError)).toEqual([
      expect.stringContaining("settings.txt:1: this file is not used"),
    ]);
  });

  test("a broken wave beside a good one is still an error", () => {
    expect(() => find({ "a.txt": WAVE, "b.txt": "title B\nworld mars\nrow S Z" })).toThrow("b.txt:3:");
  });

  test("folders are levels in the order of their names", () => {
    const found = find({ "p/10/ground.txt": GROUND, "p/9/map.txt": "====", "p/9b.txt": WAVE });
    expect(names(found)).toEqual(["side-scroll: 9", "invaders: Pair", "side-scroll: 10"]);
  });
});

describe("one file", () => {
  const NAME = fc.stringMatching(/^[a-zé月@#/;"]([a-z,/@]{0,4} ?[a-z]{0,4}[a-z"])?$/);
  const LINES = fc.array(fc.constantFrom("", " ", "@file x.txt", " @@", "@", "== =", "a@b // c"));
  const LEVEL = fc.record({
    mode: fc.constant("duel"),
    name: NAME,
    author: fc.oneof(NAME, fc.constant("")),
    timeToBeat: fc.option(fc.record({ ticks: fc.nat(1e6), difficulty: fc.constantFrom("rogue", "master") })),
    files: LINES.map((lines) => [{ path: "a b.txt", text: `${[...lines, "end"].join("\n")}\n` }]),
  });

  test("any pack reads back as it was written", () => {
    fc.assert(
      fc.property(NAME, fc.array(LEVEL, { minLength: 1 }), (name, levels) => {
        const text = printPack({ name, levels });
        expect(readPack({ path: "p.txt", text }, ["duel"])).toMatchObject({ name, levels });
      }),
    );
  });

  test.each([
    ["@level side-scroll\n\n@file ground.txt\n1 1 0 0\n1 x 0 0", "p.txt:5: h"],
    ["@level pong\n@file a.txt", 'p.txt:1: unknown game "pong"'],
    ["@level duel\n@file ../a.txt", "p.txt:2: a file's name"],
    ["@level duel\n@file a.ts", "p.txt:2: a file's name"],
    ["@level duel", 'p.txt:1: this level has no "@file"'],
    ["@level duel\n@file a.txt\n".repeat(101), "p.txt:201: this holds more than the limit of 100 levels"],
  ])("an error is put on the pack's own line: %#", (text, cause) => {
    expect(() => find({ "p.txt": text })).toThrow(cause);
  });
});

describe("a zip", () => {
  test("gives its text files, without those of the system", () => {
    const zip = zipTexts(
      filesOf({ "é/ground.txt": GROUND, "__MACOSX/é/._ground.txt": "\0", "shot.png": "", "e.txt": "" }),
    );
    expect(unzipTexts("z", zip)).toEqual(filesOf({ "z/é/ground.txt": GROUND, "z/e.txt": "" }));
  });

  test("is refused if it is too large, too crowded, cut short or wrong about its sizes", () => {
    const large = zipSync({ "a.txt": new Uint8Array(8_000_001) }, { level: 1 });
    const crowded = zipTexts(Array.from({ length: 1001 }, (_, at) => ({ path: `${at}.txt`, text: "" })));
    const understated = large.slice();
    new DataView(understated.buffer).setUint32(large.length - 22 - 51 + 24, 10, true);

    expect(() => unzipTexts("z", large)).toThrow("limit of 8 MB");
    expect(() => unzipTexts("z", crowded)).toThrow("limit of 1,000 files");
    expect(() => unzipTexts("z", large.subarray(0, 500))).toThrow("damaged");
    expect(() => unzipTexts("z", understated)).toThrow("damaged");
  });
});

describe("a link", () => {
  test("holds a drawn 150-tile level, its author and its time in a few hundred characters", () => {
    const rectangles = {
      "ground.txt": `${GROUND}12 2 58 0\n8 4 86 0\n22 2 106 0`,
      "float.txt": "2 0.5 40 9\n3 1 70 8",
      "sky.txt": "# 500 500 0 0",
    };
    const { map } = sideScrollFormat.draw(find(rectangles).levels[0].level);
    const things =
      "title My Crater\ntheme mars\ncrystals 18 6 4 2\ncheckpoint 27 6\nrobot 34 6 8\nrelic 42 12\nspikes 64 4 3\nufo 75 12\ncheckpoint 90 8\nsoldier 98 8\nboss 112 4 30 ram\n";
    const [level] = find({ "map.txt": map, "level.txt": things }).levels;
    const sent = { ...level, author: "Zoë", timeToBeat: { ticks: 2475, difficulty: "classic" } };

    const link = writeLevelLink("http://localhost/?mode=duel#old", { name: "", levels: [sent] });
    expect(link.length).toBeLessThan(600);
    expect(readLevelLink(new URL(link).hash).levels).toEqual([{ ...sent, path: "link" }]);
  });

  test.each([
    ["alert(1)", "holds no level"],
    ["@level duel\n@file a.txt\nalert(1)", "link:3: unknown keyword"],
    [" ".repeat(1_000_001), "too large"],
  ])("with anything else in it is refused: %#", (text, cause) => {
    const fragment = packPayload({ name: "level", version: 1, mostBytes: 0 }, strToU8(text));
    expect(() => readLevelLink(fragment)).toThrow(cause);
  });
});
