import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { jsonOf } from "#engine/model/checksum";
import { GameplayModel, replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import { continueRun, DamagedRun, RunSaver, restartStage } from "#engine/model/saved-run";
import { DIFFICULTIES } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { playOut } from "#games/game";
import { findGame, GAMES } from "#games/registry";
import { readPin } from "../pins/pins";
import { newGame, run } from "../play";
import { randomInput } from "./random-input";
import { play, stateOf, waysToStart } from "./ways-to-play";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const save = (game, model) => throughJson(new RunSaver(game, model).save());
const pastOf = ({ history: { stageStarts, lifeLosses, recording } }) => ({
  stageStarts,
  lifeLosses,
  recording,
});

/** A pool's rows past its count are leftovers, which nothing draws. */
function pictureOf(model) {
  const { bullets, ...rest } = model.getSprites();
  const pools = bullets.map((pool) =>
    ["x", "y", "vx", "vy", "kind"].map((name) => [...pool[name].subarray(0, pool.count)]),
  );
  return jsonOf({ ...rest, pools });
}

function playPin(game) {
  const { setup, inputs, ticks } = readPin(game.id);
  const model = new GameplayModel(game.mode, setup, levelsOf(game));
  const recording = readRecording(inputs);
  for (let tick = 0; tick < ticks; tick++) model.step(recording.get(tick));
  return model;
}

/**
 * Replays a run from its first tick. At each of these ticks it is saved and continued, and every copy then plays
 * beside it to the end.
 */
function expectExactCopies(game, original, ticks) {
  const replay = new GameplayModel(game.mode, original.state.setup, levelsOf(game));
  const saver = new RunSaver(game, replay);
  const copies = [];
  replay.state.events.length = 0;

  for (let tick = 0; tick <= original.state.tick; tick++) {
    if (ticks.includes(tick)) {
      const { model, setBack } = atOnce(
        continueRun(game, levelsOf(game), throughJson(tick % 2 ? saver.save() : saver.quickSave())),
      );
      model.state.events.length = 0;
      expect([setBack, stateOf(model)], `at tick ${tick}`).toEqual([null, stateOf(replay)]);
      copies.push(model);
    }
    if (tick === original.state.tick) break;

    const [expected, ...others] = [replay, ...copies].map((model) =>
      JSON.stringify([model.step(original.recording.get(tick)), model.getStatus()]),
    );
    if (others.some((other) => other !== expected)) expect.fail(`A copy differs at tick ${tick}`);
  }

  for (const copy of copies) {
    expect(stateOf(copy)).toBe(stateOf(original));
    expect(pictureOf(copy)).toBe(pictureOf(original));
    expect(jsonOf(pastOf(copy))).toBe(jsonOf(pastOf(original)));
  }
}

describe.each(GAMES)("$id", (game) => {
  const levels = levelsOf(game);
  const pinned = playPin(game);
  const { stageStarts, snapshots } = pinned.history;
  const updated = { ...game, rulesVersion: game.rulesVersion + 1 };

  test("a run continued at any stage start or snapshot is the original, through its boss to the end", () => {
    expect(snapshots.map(({ tick }) => tick)).toEqual(
      expect.arrayContaining(stageStarts.slice(1).map(({ tick }) => tick)),
    );
    expect(stageStarts.length).toBeGreaterThan(2);
    expectExactCopies(game, pinned, [0, ...snapshots.map(({ tick }) => tick)]);
  });

  test("so is one of any difficulty, way to start and player, continued at any tick", () => {
    // The long test takes every level.
    const ways = waysToStart(game).filter(({ level }, index) => !level || index % 8 === 1);
    const ticks = seconds(30);
    const games = fc.tuple(
      fc.constantFrom("autopilot", "meddled", "random"),
      fc.nat(9999).map(String),
      fc.nat(ticks),
    );

    for (const [index, [player, seed, tick]] of fc.sample(games, ways.length).entries()) {
      const setup = { ...ways[index], seed, difficulty: DIFFICULTIES[index % DIFFICULTIES.length] };
      const original = play(game, setup, player, ticks);
      const starts = original.history.stageStarts.slice(1).map((start) => start.tick);
      expectExactCopies(game, original, [tick % original.state.tick, original.state.tick, ...starts]);
    }
  });

  test("seeking gives the run as it was at that tick, and leaves the original alone", () => {
    const before = pinned.hash();
    const ticks = fc.sample(fc.nat(pinned.state.tick), 8).toSorted((a, b) => a - b);
    const replay = new GameplayModel(game.mode, pinned.state.setup, levels);
    replay.pilots.push(replayOf(pinned.recording));

    for (const tick of ticks.filter((at) => at > 0)) {
      run(replay, tick - replay.state.tick);
      const found = pinned.seek(tick);
      expect([found.hash(), pastOf(found)]).toEqual([replay.hash(), pastOf(replay)]);
    }
    expect([pinned.seek(-5).state.tick, pinned.seek(1e12).hash(), pinned.hash()]).toEqual([
      0,
      before,
      before,
    ]);
  });

  test("each lost life is noted at its tick", () => {
    const model = newGame(game, { difficulty: "master" });
    model.pilots.push(randomInput(game, "1"));
    const { lifeLosses } = playOut(model, seconds(600)).history;
    const lostBy = (tick) => model.seek(tick).getStatus().livesLost;

    expect(lifeLosses.length).toBeGreaterThan(0);
    for (const tick of lifeLosses) expect(lostBy(tick)).toBeGreaterThan(lostBy(tick - 1));
    expect(lostBy(lifeLosses.at(-1))).toBe(model.getStatus().livesLost);
  });

  test("each stage start begins its own stage again, with all that it carried", () => {
    for (const start of stageStarts) {
      const model = restartStage(game.mode, pinned.state.setup, levels, throughJson(start));
      expect(model.history.stageStarts).toEqual([start]);
      run(model, 60);
      expect([model.state.tick, model.checkWinner()]).toEqual([start.tick + 60, null]);
    }
  });

  test("under new rules or levels a run goes on from its last stage start, and can be saved again", () => {
    const saved = save(game, pinned);
    const moreLevels = new Map([...levels, ["zz", [...levels.values()][0]]]);
    expect(atOnce(continueRun(game, moreLevels, saved)).setBack).toBe("rules-changed");

    const { model, setBack } = atOnce(continueRun(updated, levels, saved, [game.autopilot(saved.setup, 0)]));
    expect([setBack, model.history.stageStarts]).toEqual(["rules-changed", [stageStarts.at(-1)]]);
    for (const ticks of [100, 2000]) {
      run(model, ticks);
      const again = atOnce(continueRun(updated, levels, save(updated, model)));
      expect([again.setBack, stateOf(again.model)]).toEqual([null, stateOf(model)]);
    }
  });

  test("another release with the same rules replays the run, and reads no snapshot", () => {
    const saved = save(game, pinned);
    saved.exact.layout = "0.0.1/1";
    const { model, setBack } = atOnce(continueRun(game, levels, saved));
    expect([setBack, model.hash()]).toEqual([null, pinned.hash()]);
  });

  test("a run whose level was reloaded is saved without its recording", () => {
    const model = pinned.seek(100);
    model.reload(levels);
    expect(() => model.seek(50)).toThrow("reloaded");
    expect(atOnce(continueRun(game, levels, save(game, model))).setBack).toBe("rules-changed");
  });

  test("damage anywhere gives a clear error, or a run that plays", () => {
    const saved = JSON.stringify(save(game, pinned.seek(stageStarts[1].tick + 30)));
    const pathsOf = (value, path) =>
      typeof value === "object" && value !== null
        ? [path, ...Object.entries(value).flatMap(([key, part]) => pathsOf(part, [...path, key]))]
        : [path];
    const junk = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      0.5,
      999_999_999,
      1e300,
      "",
      "constructor",
      true,
      [],
      {},
    );
    const paths = pathsOf(JSON.parse(saved), ["record"]).filter(
      (path) => !path.join().includes("stageStarts,0"),
    );

    fc.assert(
      fc.property(fc.constantFrom(...paths), junk, fc.constantFrom(game, updated), (path, value, release) => {
        const holder = { record: JSON.parse(saved) };
        path.slice(0, -1).reduce((part, key) => part[key], holder)[path.at(-1)] = value;
        try {
          const { model } = atOnce(continueRun(release, levels, holder.record));
          run(model, 20);
          model.getSprites();
          stateOf(model);
        } catch (error) {
          if (!(error instanceof DamagedRun)) throw error;
        }
      }),
      { numRuns: 120 },
    );
  });

  test("damage is named, and to the recording costs only the way from the stage start", () => {
    const saved = save(game, pinned);
    expect(() => atOnce(continueRun(game, levels, { ...saved, score: "9" }))).toThrow(
      'damaged: its "score" cannot be read',
    );
    expect(() => atOnce(continueRun(game, levels, null))).toThrow(DamagedRun);

    saved.exact.snapshots.at(-1).text = "{}";
    expect(stateOf(atOnce(continueRun(game, levels, saved)).model)).toBe(stateOf(pinned));
    saved.exact.inputs = saved.exact.inputs.slice(0, -9);
    expect(atOnce(continueRun(game, levels, saved)).setBack).toBe("damaged");
  });
});

// These records are never written again: every later release must open them.
const FIRST_SAVES = JSON.parse(readFileSync("tests/fixtures/saved-runs.json", "utf8"));

function continued(id, edit = () => {}) {
  const saved = structuredClone(FIRST_SAVES[id]);
  edit(saved.stageStarts.at(-1).carried);
  return atOnce(continueRun(findGame(id), levelsOf(findGame(id)), saved)).model;
}

test.each(Object.keys(FIRST_SAVES))("the first saved run of %s still opens at its stage", (id) => {
  const { title, tick, score, lives } = FIRST_SAVES[id].stageStarts.at(-1);
  expect(continued(id).history.stageStarts).toMatchObject([{ title, tick, score, lives }]);
});

test("a wave that is gone gives way to the one in its place, and an unknown weapon is dropped", () => {
  const { state } = continued("invaders", (carried) => {
    Object.assign(carried, { wave: "gone", index: 4, weapon: { kind: "gone", ticks: 9 } });
  });
  expect([state.waveNumber, state.cannons[0].weapon]).toEqual([5, null]);
});

test("an upgrade that is gone is chosen again, and an attack that is gone gives way to the one in its place", () => {
  const model = continued("bullet-hell", (carried) => {
    carried.attack = { name: "gone", index: 2 };
    Object.assign(carried.build, { level: 4, experience: 1, upgrades: { gone: 1, lance: 3 } });
  });
  const { ship, fight } = model.state;
  expect([ship.upgrades, ship.level, ship.experience, fight.index]).toEqual([
    { lance: 2 },
    2,
    1 + 18 + 12,
    2,
  ]);
  expect(model.step()).toContainEqual(expect.objectContaining({ type: "level-up" }));
});

test("a checkpoint that is gone gives way to the one before, and a planet to the one in its place", () => {
  const titleOf = (edit) => continued("side-scroll", edit).history.stageStarts[0].title;
  const [, second] = levelsOf(findGame("side-scroll")).get("lunar").checkpoints;

  expect(titleOf(({ progress }) => Object.assign(progress, { checkpoint: second.x - 16 }))).toBe(
    "Moon, checkpoint 1",
  );
  expect(
    titleOf((carried) =>
      Object.assign(carried, { level: "gone", totals: { ...carried.totals, levelsCleared: 1 } }),
    ),
  ).toBe("Mars");
});

test("a pilot that takes over has watched the last second, and has not touched the game", () => {
  const duel = findGame("duel");
  const original = playPin(duel);
  const { tick } = original.history.snapshots[1];
  const seen = [];
  const model = original.seek(tick, [
    (state) => seen.push(state.tick) && [{ type: "press", seat: 1, control: "x" }],
  ]);

  expect([seen.length, seen.at(-1), model.pilots.length]).toEqual([60, tick - 1, 1]);
  expect(model.hash()).toBe(original.seek(tick).hash());
});

test("going on does nothing in a game that is not won", () => {
  const model = newGame(findGame("invaders"));
  model.step([{ type: "go-on" }]);
  expect(model.state.waveNumber).toBe(1);
});
