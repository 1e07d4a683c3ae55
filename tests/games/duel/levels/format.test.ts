import { expect, test } from "vitest";
import { levelErrorsOf, levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";
import { duelFormat } from "#games/duel/levels/format";
import { likeliestGame } from "#games/registry";

const read = (text) => duelFormat.read([{ path: "mine.txt", text }]);
const GRID = "row v...v\nrow .^^^.\n";

test("every shipped grid reads without a fault", () => {
  expect(levelErrorsOf(duel)).toEqual([]);
});

test.each(["standard", "diamond", "gates", "swarm"])("%s is the same grid from either seat", (name) => {
  const { rows } = levelsOf(duel).get(name);
  const turned = rows.map((cells) => cells.map((faces) => (faces === null ? null : 1 - faces)).reverse());
  expect(turned.reverse()).toEqual(rows);
});

test("a grid alone gets the standard figures, and its file's name", () => {
  const { lives, swaps, fire } = levelsOf(duel).get("standard");
  const rows = [
    [0, null, null, null, 0],
    [null, 1, 1, 1, null],
  ];
  expect(read(GRID)).toEqual({ name: "mine", hint: "", lives, swaps, fire, rows });
});

test("every figure can be set", () => {
  const level = read(`name My grid\nhint Mind the gap.\nlives 1\nswaps 0.5\nenemy-fire 2 3\n${GRID}`);
  expect(level).toMatchObject({ name: "My grid", hint: "Mind the gap.", lives: 1, swaps: 0.5, fire: [2, 3] });
});

test.each([
  ["capitals and Windows line ends", "\uFEFFROW V...V\r\nRow .^^^.\r\n"],
  ["spaced cells", "row v . . . v\nrow\t.\t^\t^\t^\t."],
  ["a spreadsheet's commas", "row,v,.,.,.,v,,\nrow,.,^,^,^,.,,"],
  ["an ellipsis and comments", "// mine\n\nrow v…v // top\nrow .^^^."],
])("%s read as the clean file does", (_how, text) => {
  expect(read(text)).toEqual(read(GRID));
});

test.each([
  ["", "mine.txt:1: there is no grid"],
  ["row vvv\nrow ^^", "mine.txt:2: this row has 2 cells, but the first has 3"],
  ["row vxv\nrow ^^^", 'mine.txt:1: "x" is no cell'],
  ["row\nrow ^^^", "mine.txt:1: the row is missing"],
  ["lives 2\nrow vvv", 'mine.txt:2: each side needs an ally, but the grid has no "^"'],
  ["row v...^", "mine.txt:1: columns 2 to 4 are all empty"],
  [`row ${"v^".repeat(8)}`, "mine.txt:1: a row has at most 15 cells, not 16"],
  ["row v^\n".repeat(9), "mine.txt:9: a grid has at most 8 rows"],
  [`lives 0\n${GRID}`, "mine.txt:1: lives must be at least 1"],
  [`enemy-fire 2\n${GRID}`, "mine.txt:1: the peak rate of fire is missing"],
  [`enemy-fire 0 0\n${GRID}`, "mine.txt:1: the first rate of fire must be at least 0.1"],
  [`swaps 1\nswaps 2\n${GRID}`, 'mine.txt:2: "swaps" was already given on line 1'],
  [`live 2\n${GRID}`, 'mine.txt:1: unknown keyword "live": did you mean "lives"?'],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a grid is known for one wherever its file lies, and is drawn as it was written", () => {
  expect(likeliestGame({ path: "mine.txt", text: `name Mine\n${GRID}` }).game).toBe(duel);
  expect(duelFormat.draw(read(GRID)).text).toContain("\nv...v\n.^^^.");
});
