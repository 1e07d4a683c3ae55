// The editors of the games whose level is one file: what their controls do to its text.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keywordsLeftOut } from "#engine/editor/form-fields";
import { withColumnCopied, withoutColumn, withoutRow, withRowCopied } from "#engine/editor/grid-edits";
import { GridSheet } from "#engine/editor/grid-sheet";
import { SettingsText } from "#engine/editor/settings-text";
import { stillGame } from "#engine/editor/still-game";
import { keywordLines } from "#engine/formats/line-edits";
import { Chart } from "#games/bullet-hell/editor/chart";
import { QUOTA, SECTOR_FORM } from "#games/bullet-hell/editor/sector-form";
import { bulletHell } from "#games/bullet-hell/game";
import { SETTINGS } from "#games/bullet-hell/levels/format";
import { duelGrid } from "#games/duel/editor/duel-grid";
import { duel } from "#games/duel/game";
import { enemyBody } from "#games/duel/model/grid";
import { waveGrid } from "#games/invaders/editor/wave-grid";
import { invaders } from "#games/invaders/game";
import { projectLevels } from "#games/project-levels";
import { newGame } from "../play.ts";

const RUNS = { seed: 1, numRuns: 80 };
const NO_MIRRORS = { sideways: false, across: false };
// A formation that flies in or turns starts away from its places in the block.
const WAVES = {
  game: invaders,
  rules: waveGrid,
  bodies: (state) =>
    state.aliens.map(({ slot }) => ({ x: state.block.x + slot.x, y: state.block.y + slot.y })),
};
const GRIDS = {
  game: duel,
  rules: duelGrid,
  bodies: ({ grid }) => grid.enemies.map((enemy) => enemyBody(grid, enemy)),
};
const SECTORS = {
  game: bulletHell,
  rules: {
    form: SECTOR_FORM,
    dependent: QUOTA,
    keywords: Object.keys(SETTINGS).filter((keyword) => keyword !== "enemy"),
  },
};
const named = (...editors) => editors.map((editor) => [editor.game.id, editor]);

/** A level in an editor whose frame, like the real one, refuses what cannot be read. */
function open({ game, rules }, text) {
  const host = {
    files: [{ path: "mine.txt", text }],
    level: game.format.read([{ path: "mine.txt", text }]),
    errors: [],
    said: "",
    say: (words) => Object.assign(host, { said: words }),
    changeIfValid(files) {
      try {
        Object.assign(host, { level: game.format.read(files), files });
        return true;
      } catch (error) {
        host.said = error.message;
        return false;
      }
    },
  };
  const file = new SettingsText(host, game.format, rules.dependent);
  const field = (label) => fieldsOf(rules).find((candidate) => candidate.label === label);
  return {
    host,
    file,
    sheet: () => new GridSheet(rules, host.level, file.text, (candidate) => file.isReadable(candidate)),
    set: (label, value) => file.setNumber(field(label), value),
  };
}

const fieldsOf = ({ form }) => form.flatMap(({ fields }) => fields);
const shipped = (game) => [...projectLevels(game).values()].map(([{ text }]) => text);
const linesOf = (text) => text.split(/(?<=\n)/);

/** The shipped levels, as they are and as people's editors leave them. */
function texts(game) {
  const untidy = fc.record({
    text: fc.constantFrom(...shipped(game)),
    end: fc.constantFrom("\n", "\r\n"),
    mark: fc.constantFrom("", "\uFEFF"),
    indent: fc.constantFrom("", "\t"),
    isShouted: fc.boolean(),
  });
  const commented = untidy.map(({ text, end, mark, indent, isShouted }) => {
    const lines = (isShouted ? text.toUpperCase() : text).trimEnd().split("\n");
    return (
      mark +
      lines.map((line, index) => `// above ${index}${end}${indent}${line}  // beside ${index}${end}`).join("")
    );
  });
  return fc.oneof(fc.constantFrom(...shipped(game)), commented);
}

/** The file's bytes but for the lines of some keywords. */
function without(text, keywords) {
  const own = keywordLines(text).filter(({ keyword }) => keywords.includes(keyword));
  return linesOf(text)
    .filter((_, index) => !own.some(({ number }) => number === index + 1))
    .join("");
}

/** The keywords whose values differ. */
function changedKeywords(before, after) {
  const values = (text, keyword) =>
    keywordLines(text)
      .flatMap((line) => (line.keyword === keyword ? line.values : []))
      .join();
  const all = new Set([before, after].flatMap(keywordLines).map(({ keyword }) => keyword));
  return [...all].filter((keyword) => values(before, keyword) !== values(after, keyword));
}

describe.each(named(WAVES, GRIDS, SECTORS))("the form of %s", (_, editor) => {
  const { game, rules } = editor;
  const fields = fieldsOf(rules);
  const ofKind = (kind) => fc.constantFrom(...fields.filter((field) => field.kind === kind));
  const numbers = fc.oneof(
    fc.integer({ min: -2, max: 14 }),
    fc.integer({ min: -50, max: 400 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );

  test("has a field for every setting of the format, and notices a new one", () => {
    const { level } = open(editor, shipped(game)[0]).host;
    expect(keywordsLeftOut([...rules.keywords, "wind"], rules.form, level)).toEqual(["wind"]);
  });

  test("takes any number as far towards it as can be read, and changes one line and what depends on it", () => {
    fc.assert(
      fc.property(texts(game), ofKind("number"), numbers, (text, field, wanted) => {
        const { host, file } = open(editor, text);
        const { level } = host;
        const isLegal = file.isReadable(field.write(text, wanted, level));
        file.setNumber(field, wanted);

        const got = field.valueIn(host.level);
        if (isLegal && Number.isInteger(wanted) && wanted > 0) expect(got).toBe(wanted);
        expect(Math.abs(got - wanted)).toBeLessThanOrEqual(Math.abs(field.valueIn(level) - wanted));

        const changed = changedKeywords(text, file.text);
        expect(changed.length).toBeLessThanOrEqual(host.said.includes("came down") ? 2 : 1);
        expect(without(file.text, changed)).toBe(without(text, changed));
      }),
      RUNS,
    );
  });

  test("writes any words on one line, or refuses them", () => {
    const words = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 12 }),
      fc.constantFrom("a//b", "a/", "a\nrow S", ";", "x".repeat(99)),
    );
    fc.assert(
      fc.property(texts(game), ofKind("words"), words, (text, field, typed) => {
        const { host, file } = open(editor, text);
        const { level } = host;
        const key = field.label.toLowerCase();
        file.commit(field.write(text, typed.trim(), level));

        expect({ ...host.level, [key]: level[key] }).toEqual(level);
        expect(without(file.text, [key])).toBe(without(text, [key]));
      }),
      RUNS,
    );
  });

  test("reads back every choice", () => {
    for (const field of fields.filter(({ kind }) => kind === "choice")) {
      for (const { value } of field.options) {
        const { host, file } = open(editor, shipped(game)[0]);
        file.commit(field.write(file.text, value, host.level));
        expect(field.valueIn(host.level)).toBe(value);
      }
    }
  });
});

describe.each(named(WAVES, GRIDS))("the grid of %s", (_, editor) => {
  const { game, rules, bodies } = editor;
  const places = fc.record({
    column: fc.integer({ min: -4, max: 16 }),
    row: fc.integer({ min: -3, max: 8 }),
  });
  const cells = fc.constantFrom(null, ...rules.cells);
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const standing = (level) => bodies(stillGame(game.mode, level)).map(({ x, y }) => ({ x, y }));

  test("has its cells where the enemies stand in play", () => {
    for (const text of shipped(game)) {
      const { host, sheet } = open(editor, text);
      const now = sheet();
      const filled = now.placesBetween(...now.reach).filter((place) => (now.cellAt(place) ?? null) !== null);
      expect(filled.map((place) => middleOf(now.boxOf(place)))).toEqual(standing(host.level));
    }
  });

  test("paints under the cursor, moves no other enemy, and keeps every comment", () => {
    fc.assert(
      fc.property(texts(game), places, cells, (text, place, cell) => {
        const { host, file, sheet } = open(editor, text);
        const before = sheet();
        const point = middleOf(before.boxOf(place));
        const others = () => standing(host.level).filter(({ x, y }) => x !== point.x || y !== point.y);
        const stood = others();
        fc.pre(
          before.isInReach(place) && file.commit(before.paint(before.dabsOf([place], cell, NO_MIRRORS))),
        );

        expect(sheet().cellAt(sheet().placeAt(point)) ?? null).toBe(cell);
        expect(others()).toEqual(stood);
        expect(without(file.text, ["row"])).toBe(without(text, ["row"]));
        expect(file.text.match(/\/\/.*\r?\n/g)).toEqual(text.match(/\/\/.*\r?\n/g));
        if (before.cellAt(place) !== undefined)
          expect(
            linesOf(file.text).filter((line, index) => line !== linesOf(text)[index]).length,
          ).toBeLessThan(2);
      }),
      RUNS,
    );
  });

  test("is the same text again once a copied row is removed, and the same level after a column", () => {
    fc.assert(
      fc.property(texts(game), fc.nat(), (text, at) => {
        const { host, file, sheet } = open(editor, text);
        const { level } = host;
        const edit = (change, place) => file.commit(sheet().write(change(sheet().grid, place)));
        const place = { column: at % (sheet().last.column + 1), row: at % (sheet().last.row + 1) };

        if (edit(withRowCopied, place)) edit(withoutRow, { row: place.row + 1 });
        expect(file.text).toBe(text);
        if (edit(withColumnCopied, place)) edit(withoutColumn, place);
        expect(host.level).toEqual(level);
      }),
      RUNS,
    );
  });
});

test("a wave grows to the format's limits, and no lower than its height allows", () => {
  expect(open(WAVES, "row S").sheet().reach).toEqual([
    { column: -7, row: 0 },
    { column: 7, row: 7 },
  ]);
  expect(open(WAVES, "height 110\nrow SS").sheet().reach).toEqual([
    { column: -6, row: 0 },
    { column: 7, row: 1 },
  ]);
});

test("a wave that is only a mothership can be painted on", () => {
  const sheet = open(WAVES, "mothership warden").sheet();
  expect(sheet.paint([{ column: 1, row: 0, cell: "crab" }])).toBe("mothership warden\nrow . . C\n");
});

test("power-ups come down with the aliens that could carry them, and the last alien stays", () => {
  const { file, sheet, host } = open(WAVES, "power-ups 2 // all\nrow SS\n");
  const erase = (column) => file.commit(sheet().paint([{ column, row: 0, cell: null }]));
  expect([erase(0), erase(1)]).toEqual([true, false]);
  expect(file.text).toBe("power-ups 1 // all\nrow .S\n");
  expect(host.said).toContain("no enemy");
});

test("with both mirrors, one press gives each seat two allies", () => {
  const sheet = open(GRIDS, "row ^^^ // top\nrow vvv\n").sheet();
  const dabs = sheet.dabsOf([{ column: 0, row: -1 }], duelGrid.cells[0], { sideways: true, across: true });
  expect(sheet.paint(dabs)).toBe("row ^.^\nrow ^^^ // top\nrow vvv\nrow v.v\n");
});

test("a smaller sector lowers its quota, and a side stops at its limit", () => {
  const { file, set, host } = open(SECTORS, "size 10 10\nenemies 2\nquota 90\nenemy dart 1\n");
  set("Width", 1);
  expect(file.text).toBe("size 4 10\nenemies 2\nquota 40\nenemy dart 1\n");
  expect(set("Width", 3)).toBe(false);
  expect(host.said).toContain("at least 4");
});

test("weights keep their column, sites their order, and the mix its last enemy", () => {
  const { file, set } = open(SECTORS, "enemy dart    3 // few\nsites mill relay mill\n");
  set("Mite", 12);
  set("Dart", 4);
  set("The Mill", 1);
  set("Relay", 99);
  expect(file.text).toBe(
    "enemy dart    4 // few\nenemy mite    12\nsites mill relay relay relay relay relay\n",
  );
  expect([set("Dart", 0), set("Mite", 0), set("Mite", 0)]).toEqual([true, true, false]);
});

test("the chart shows the map that its seed plays, and deals only what is near on the largest", () => {
  const { level } = open(SECTORS, "size 100 100\nenemy dart 1").host;
  const chart = new Chart(level, "7");
  const { state } = newGame(bulletHell, { seed: "7" }, new Map([["own", level]]));
  chart.deal();

  const rocks = ({ space }) => space.solids.around(state.ship, 2).map(({ x, y }) => [x, y]);
  expect(rocks(state).length).toBeGreaterThan(20);
  expect(rocks(chart.run)).toEqual(rocks(state));
  expect(chart.hunt.plan.filled.filter(Boolean).length).toBeLessThan(1000);
});
