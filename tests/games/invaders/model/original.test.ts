import { expect, test } from "vitest";
import { replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import { invaders } from "#games/invaders/game";
import GAMES from "../../../fixtures/invaders-original.json";
import { autopilotGame, newGame, run, typesOf } from "../../../play";
import { original, skipWave } from "./battle";
import { transcriptOf } from "./transcript";

// These were recorded under rules version 2, on its first two waves in turn. They are never recorded anew.
test.each(GAMES)("Original plays the classic game of $setup.seed event for event", (game) => {
  const { setup, ticks, inputs, transcript } = game;
  const model = newGame(invaders, { ...setup, options: { ...setup.options, variant: "original" } });
  model.pilots.push(replayOf(readRecording(inputs)));
  expect(transcriptOf(model, ticks)).toEqual(transcript);
});

test.each(["rogue", "classic"])("on %s its two waves take turns without end", (difficulty) => {
  const { model, game } = original.battle(null, { difficulty });
  const bunkers = Array.from({ length: 26 }, () => skipWave(model) ?? game.bunkers[0].kind);
  expect(bunkers).toEqual(Array(13).fill(["slices", "bricks"]).flat());
  expect([model.checkWinner(), game.tempo, game.milestones]).toEqual([null, 1.4, []]);
});

test("it has no capsules, chains or motherships, even from a mothership's wave", () => {
  const model = autopilotGame(invaders, {
    level: "wave-6",
    options: { variant: "original", singleLevel: true },
  });
  const types = typesOf(run(model, 2400));
  expect(types).toContain("wave-cleared");
  expect(
    types.filter((type) => /capsule|supply|multiplier|colour|line|overdrive|mothership/.test(type)),
  ).toEqual([]);
});
