// Times saving, continuing and seeking in Node, in the longest runs and in those where a player dawdles.

import { levelsOf } from "#content/levels";
import { continueRun, RunSaver } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { findGame } from "#games/registry";
import { autopilotGame, INVULNERABLE, newGame, press } from "../play";
import { median, report } from "./report";

const SAVE_EVERY = seconds(5);
/** Just short of the next snapshot, where the most must be replayed. */
const PROBE_EVERY = seconds(29.9);

/** Circles among alert enemies with the mouse on the move, and never fires. */
const dawdle = (tick) => [
  ...(tick === 0 ? [INVULNERABLE, press("up"), press("left")] : []),
  { type: "point", seat: 0, x: tick % 640, y: 100 },
];

const RUNS = [
  { name: "Bullet Hell, whole", id: "bullet-hell", minutes: 20 },
  { name: "Bullet Hell, dawdling", id: "bullet-hell", minutes: 10, input: dawdle, level: "sector-3" },
  {
    name: "Onslaught, whole",
    id: "bullet-hell",
    minutes: 15,
    difficulty: "rogue",
    options: { variant: "onslaught" },
  },
  { name: "Invaders", id: "invaders", minutes: 15, difficulty: "rogue" },
  { name: "Duel, dawdling", id: "duel", minutes: 10, input: dawdle },
  { name: "Space Escape, whole", id: "side-scroll", minutes: 15 },
];

function timed(times, work) {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}

export function timeLongRuns() {
  for (const { name, id, minutes, input, ...setup } of RUNS) {
    const game = findGame(id);
    const model = (input ? newGame : autopilotGame)(game, setup);
    const saver = new RunSaver(game, model);
    const [saving, continuing, seeking, snapshotting] = [[], [], [], []];

    for (let tick = 0; tick < seconds(minutes * 60); tick++) {
      if (model.checkWinner() !== null && !game.mode.canGoOn?.(model.state)) break;
      model.step(model.checkWinner() === null ? input?.(tick) : [{ type: "go-on" }]);

      if (tick % SAVE_EVERY === 0) timed(saving, () => structuredClone(saver.quickSave()));
      if (model.history.snapshots.at(-1)?.tick === tick)
        timed(snapshotting, () => model.history.textOf(model.state));
      if (tick % PROBE_EVERY !== 0) continue;
      const saved = saver.quickSave();
      timed(continuing, () => new RunSaver(game, atOnce(continueRun(game, levelsOf(game), saved)).model));
    }

    // A continued run has fewer snapshots than one played at a sitting, so it is the slower to seek in.
    const saved = saver.save();
    const continued = atOnce(continueRun(game, levelsOf(game), saved)).model;
    for (let tick = 0; tick < saved.tick; tick += PROBE_EVERY) timed(seeking, () => continued.seek(tick));

    const title = `${name}, ${Math.round(saved.tick / seconds(60))} min`;
    report(`${title}: slowest continue`, Math.max(...continuing), "ms", 1000);
    report(`${title}: slowest seek`, Math.max(...seeking), "ms", 1000);
    report(`${title}: save and copy, median`, median(saving), "ms", 8);
    report(`${title}: snapshot, median`, median(snapshotting), "ms", 8);
    report(`${title}: saved size`, JSON.stringify(saved).length / 1000, "kB");
    report(`${title}: quick save`, JSON.stringify(saver.quickSave()).length / 1000, "kB");
    report(`${title}: of which inputs`, saved.exact.inputs.length / 1000, "kB");
  }
}
