import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levelFiles } from "#content/level-files";
import { levelErrorsOf, levelsOf } from "#content/levels";
import { loadSprites } from "#content/sprites";
import { levelCache, levelFolder } from "#engine/formats/level-cache";
import { schemeFor } from "#engine/input/control-scheme";
import { GameplayModel, replayOf } from "#engine/model/gameplay-model";
import { seconds } from "#engine/model/units";
import { CARDS } from "#games/cards";
import { defaultControls } from "#games/preferences";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { autopilotGame, newGame, run } from "../play";
import { randomInput } from "./random-input";
import { soak } from "./soak";

const TICK_MS = 1000 / 60;
const seeds = fc.nat(9999).map(String);

/** Edits of the kinds that hands and editors make, and some that only accidents do. */
const mangling = fc.record({
  at: fc.double({ min: 0, max: 1, noNaN: true }),
  cut: fc.constantFrom(0, 0, 1, 2, 7, 60, 1e6),
  put: fc.oneof(
    fc.constantFrom(
      "",
      "\n",
      " ",
      "\t",
      "0",
      "-",
      "9",
      "999",
      ".5",
      ",",
      "//",
      "\r",
      "\0",
      "1e309",
      "\n#",
      "\nconstructor 1",
    ),
    fc.string({ unit: "binary", maxLength: 6 }),
  ),
});

function mangle(text, { at, cut, put }) {
  const index = Math.floor(at * text.length);
  return text.slice(0, index) + put + text.slice(index + cut);
}

test("the menu has a card for each game, in the registry's order", () => {
  expect(CARDS.map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
});

describe.each(GAMES)("$id", (game) => {
  test("any split of the same time gives the same state, when actions fall on the same ticks", () => {
    const splits = fc.array(fc.double({ min: 0.5, max: 120, noNaN: true }), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(seeds, splits, (seed, frames) => {
        const [even, split] = [newGame(game, { seed }), newGame(game, { seed })];
        for (const model of [even, split]) model.pilots.push(randomInput(game, seed));

        run(even, 480);
        let left = 480 * TICK_MS;
        for (let frame = 0; left > 0; frame++) {
          const ms = Math.min(left, frames[frame % frames.length]);
          split.advance(ms, []);
          left -= ms;
        }
        expect(split.hash()).toBe(even.hash());
      }),
      { numRuns: 6 },
    );
  });

  test("a recorded game replays to the same hash", () => {
    fc.assert(
      fc.property(seeds, fc.boolean(), (seed, byAutopilot) => {
        const original = (byAutopilot ? autopilotGame : newGame)(game, { seed });
        const replay = new GameplayModel(game.mode, original.state.setup, levelsOf(game));
        const input = randomInput(game, seed);
        replay.pilots.push(replayOf(original.recording));

        for (let tick = 1; tick <= seconds(20); tick++) {
          original.step(input());
          // Being looked at must not change a game.
          original.getSprites();
          replay.step();
          if (tick % 120 === 0) expect(replay.hash(), `by tick ${tick}`).toBe(original.hash());
        }
      }),
      { numRuns: 4 },
    );
  });

  test("different seeds give different games", () => {
    const pictures = ["1", "11"].map((seed) => {
      const model = autopilotGame(game, { seed });
      return JSON.stringify([run(model, seconds(30)), model.getSprites()]);
    });
    expect(pictures[0]).not.toBe(pictures[1]);
  });

  test("a minute of play is sound", () => soak(game, seconds(60), seconds(30)));

  test("mangled level text gives faults that name a file and line, or a level that plays", () => {
    const files = levelFiles.value.filter(({ path }) => path.startsWith(levelFolder(game.id)));
    const nameOf = ({ path }) => path.split("/")[3];

    fc.assert(
      fc.property(
        fc.constantFrom(...files),
        fc.array(mangling, { minLength: 1, maxLength: 3 }),
        (victim, edits) => {
          const cache = levelCache(game.id, game.format);
          const text = edits.reduce(mangle, victim.text);
          const level = files.filter((file) => nameOf(file) === nameOf(victim));
          cache.update(level.map((file) => (file === victim ? { ...file, text } : file)));

          expect(cache.items.size).toBe(cache.errors.length > 0 ? 0 : 1);
          for (const { path, line } of cache.errors)
            expect([path.startsWith("assets/"), line >= 1]).toEqual([true, true]);
          if (cache.items.size === 0) return;

          const model = newGame(
            game,
            { level: [...cache.items.keys()][0], options: { singleLevel: true } },
            cache.items,
          );
          run(model, 30);
          model.getSprites();
          model.hash();
        },
      ),
      { numRuns: 150 },
    );
  });

  test("its shipped levels and the sprites on its Help page exist", () => {
    const { sheets, errors } = loadSprites();
    expect([...levelErrorsOf(game), ...errors]).toEqual([]);
    expect(presentationOf(game).help.things.filter(({ sheet }) => !sheets.has(sheet))).toEqual([]);
  });

  test.each([1, 2])("for %i, no default key is a modifier, and none does two jobs", (people) => {
    const { controls } = schemeFor({ controls: defaultControls(game) }, people);
    const keys = controls.flatMap((control) => control.keys);
    expect(keys.filter((key) => /Shift|Control|Alt|Meta|Escape|Backquote/.test(key))).toEqual([]);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test("a reload keeps the game going, and makes it unranked", () => {
    const model = autopilotGame(game);
    run(model, seconds(5));
    model.reload(levelsOf(game));
    run(model, seconds(1));
    expect([model.checkWinner(), model.state.unranked]).toEqual([null, "The level was reloaded"]);
  });
});
