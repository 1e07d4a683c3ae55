import fc from "fast-check";
import { expect, test } from "vitest";
import { EditHistory } from "#engine/editor/edit-history";

const file = fc.record({
  path: fc.constantFrom("a.txt", "b.txt", "c.txt"),
  text: fc.string({ unit: fc.constantFrom("a", "b", "\r\n", "🚀", "🛸") }),
});
const files = fc.uniqueArray(file, { selector: ({ path }) => path, minLength: 1 });
const one = (text) => [{ path: "a.txt", text }];

test("undo and redo walk through every state, byte for byte", () => {
  fc.assert(
    fc.property(files, fc.array(files), (first, later) => {
      const history = new EditHistory(first);
      const states = [first, ...later.filter((state) => history.change(state))];

      for (const state of states.toReversed().slice(1))
        expect(history.undo() && history.files).toEqual(state);
      expect(history.undo()).toBe(false);
      for (const state of states.slice(1)) expect(history.redo() && history.files).toEqual(state);
      expect(history.redo()).toBe(false);
    }),
  );
});

test("a gesture is undone as one, and leaves no step if it ends where it began", () => {
  const history = new EditHistory(one("0"));
  for (const text of ["1", "2", "3"]) history.change(one(text), "drag");
  for (const text of ["4", "3"]) history.change(one(text), "there and back");

  history.undo();
  expect(history.files).toEqual(one("0"));
  expect(history.canUndo).toBe(false);
});

test("a change after an undo ends what could be redone", () => {
  const history = new EditHistory(one("0"));
  history.change(one("1"));
  history.undo();
  history.change(one("2"));
  expect(history.canRedo).toBe(false);
});
