import { expect, test } from "vitest";
import { presentation } from "#games/invaders/presentation";
import { run } from "../../play";
import { battle } from "./model/battle";

test("Custom is a fifth rank, on Classic's figures", () => {
  const custom = presentation.presets[4];
  const { rules } = battle(null, { difficulty: custom.difficulty, options: custom.options }).game;
  expect(rules).toEqual({ ...battle().game.rules, shotsInFlight: 2, bunkers: "slices" });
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

test("music plays only for a mothership", () => {
  const tracks = ["row S", "mothership warden"].map((text) => {
    const { model, game } = battle(text);
    run(model, 2);
    return presentation.music(game);
  });
  expect(tracks).toEqual([null, "boss"]);
});
