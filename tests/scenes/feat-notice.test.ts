import { expect, test, vi } from "vitest";
import { seconds } from "#engine/model/units";
import { FeatNotice } from "../../src/scenes/logbook/feat-notice";

const board = vi.hoisted(() => ({
  firstChild: null,
  style: { setProperty() {} },
  classList: { toggle() {} },
  append() {
    board.firstChild = { remove: () => Object.assign(board, { firstChild: null }) };
  },
}));
vi.mock("#ui/element", () => ({ element: () => board, layer: () => ({ append() {} }), div() {}, span() {} }));
vi.mock("../../src/scenes/logbook/still-pictures", () => ({ badge() {} }));

test("a feat's notice lasts three seconds of play, however long a pause is", () => {
  vi.useFakeTimers();
  const state = { tick: 500 };
  const match = {
    presentation: {},
    model: { state, getStatus: () => ({ player: { x: 0 } }) },
    camera: { x: 0 },
  };
  const notice = new FeatNotice(match, { play() {} }, new AbortController().signal);

  notice.update([{ title: "First Blood" }]);
  vi.advanceTimersByTime(60_000);
  notice.update([]);
  expect(board.firstChild).not.toBeNull();

  state.tick += seconds(3);
  notice.update([]);
  expect(board.firstChild).toBeNull();
});
