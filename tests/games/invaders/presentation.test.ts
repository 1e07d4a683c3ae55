import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { invaders } from "#games/invaders/game";
import { presentation } from "#games/invaders/presentation";
import { readLink } from "#games/link";
import { loadGames } from "#games/load";
import { run } from "../../play";
import { battle } from "./model/battle";

await loadGames();

test.each([
  ["custom", {}],
  ["original-custom", { variant: "original" }],
])("%s is Classic with five rules of its own", (id, options) => {
  const custom = presentation.presets.find((preset) => preset.id === id);
  const { rules } = battle(null, { difficulty: custom.difficulty, options: custom.options }).game;
  expect(rules).toEqual({
    ...battle(null, { options }).game.rules,
    shotsInFlight: 2,
    fireChance: 0.6,
    bunkers: "slices",
  });
});

test.each([
  ["difficulty=master", "master"],
  ["variant=campaign", "classic"],
  ["variant=original&difficulty=rogue", "original-rogue"],
  ["players=2&partner=computer", "pair-classic"],
  ["players=2&variant=original", "original-pair-classic"],
])("the link %s ranks in %s", (query, id) => {
  expect(readLink(new URLSearchParams(`mode=invaders&${query}`)).preset.id).toBe(id);
});

test("the campaign can be started from each world that has been reached", () => {
  const offered = presentation.starts(
    new Map([
      ["wave-7", null],
      ["wave-8", null],
    ]),
    levelsOf(invaders),
    presentation.presets[1],
  );
  expect(offered.map(({ label, level }) => [label, level])).toEqual([
    ["Play", undefined],
    ["From Mars", "wave-7"],
  ]);
});

test("every choice of every Custom row shows in the score's note, which always fits", () => {
  for (const { id, choices } of presentation.options.rows) {
    const notes = choices.map(
      ([value]) => presentation.result(battle(null, { options: { custom: true, [id]: value } }).game).note,
    );
    expect(new Set(notes).size).toBe(choices.length);
    for (const note of notes) expect(note.length).toBeLessThanOrEqual(36);
  }
});

test("Custom's note is in plain words", () => {
  const noteOf = (options) =>
    presentation.result(battle(null, { options: { custom: true, ...options } }).game).note;
  expect(noteOf({})).toBe("2 shots 3 bombs 60% 3 lives slices");
  expect(noteOf({ customShots: 1, customBullets: 1, customLives: 1 })).toBe(
    "1 shot 1 bomb 60% 1 life slices",
  );
});

test("the march plays four notes in turn", () => {
  const pitches = [1, 2, 3, 4, 5, 6, 7, 8].map((amount) => presentation.cues.step.pitch({ amount }));
  expect(new Set(pitches).size).toBe(4);
  expect(pitches.slice(4)).toEqual(pitches.slice(0, 4));
});

test("a formation has only its march for music", () => {
  const tracks = ["row S", "mothership warden"].map((text) => {
    const { model, game } = battle(text);
    run(model, 2);
    return presentation.music(game);
  });
  expect(tracks).toEqual([null, "boss"]);
});

test.each([
  [1, 6, undefined],
  [1, 15, "wave-13"],
  [13, 15, undefined],
  [1, 39, undefined],
])("a run from wave %i that is lost on wave %i offers to start from %s", (first, lost, level) => {
  const { game } = battle(null, { level: `wave-${first}` });
  Object.assign(game, { winner: "enemy", waveNumber: lost, wave: game.waves[(lost - 1) % 24][1] });
  expect(presentation.result(game).sequel?.level).toBe(level);
});
