import { expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { GAMES } from "#games/registry";
import { play, stateOf, waysToStart } from "./ways-to-play";

// If each snapshot leads exactly to the next, and the last to the end, then any of them leads through the whole run.
test.each(GAMES)("$id is exact from every snapshot, on every difficulty and way to start", (game) => {
  for (const difficulty of DIFFICULTIES) {
    for (const [index, way] of waysToStart(game).entries()) {
      const setup = { ...way, difficulty, seed: `long-${index}` };
      const [player, ticks] = index === 0 ? ["autopilot", seconds(1200)] : ["meddled", seconds(90)];
      const model = play(game, setup, player, ticks);
      const { history, recording, state } = model;

      for (const tick of [...history.snapshots.map((snapshot) => snapshot.tick), state.tick]) {
        const copy = model.seek(tick - 1);
        copy.step(recording.get(tick - 1));
        const original = tick === state.tick ? model : model.seek(tick);
        expect(stateOf(copy), `${JSON.stringify(setup)} at tick ${tick}`).toBe(stateOf(original));
      }
    }
  }
});
