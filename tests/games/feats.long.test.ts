// Every feat is earned by a bot under the ordinary rules, but for those that say what help they get.

import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { bulletHell } from "#games/bullet-hell/game";
import { grantLevel } from "#games/bullet-hell/model/player/experience";
import { EVOLUTION_NAMES, pairOf, UPGRADES } from "#games/bullet-hell/model/player/upgrades";
import { duel } from "#games/duel/game";
import { invaders } from "#games/invaders/game";
import { sideScroll } from "#games/side-scroll/game";
import { trialRecordOf } from "#games/side-scroll/trial/medals";
import { loadedProfile } from "../storage/browser";
import { featIds, matchOn, play, withBot } from "./logbook-play";

/** Plays one seed after another until these feats are earned. */
async function earn(game, profile, feats, playSeed, mostSeeds = 12) {
  const left = () => featIds(game, profile, false).filter((id) => feats.includes(id));
  let seeds = 0;
  while (seeds < mostSeeds && left().length > 0) await playSeed(String(++seeds));
  expect.soft(left()).toEqual([]);
}

const bot =
  (game, profile, preset, request = {}, options = {}) =>
  (seed) =>
    play(withBot(matchOn(game, preset, { seed, ...request })), profile, options);

test("Invaders", async () => {
  const profile = await loadedProfile();
  const fourWaves = { isDone: ({ waveNumber }) => waveNumber > 4 };

  await earn(invaders, profile, ["campaign", "one-cannon", "every-medal", "perfect"], async (seed) => {
    const match = withBot(matchOn(invaders, "rogue", { seed }));
    await play(match, profile);
    match.goOn();
    await play(match, profile);
  });
  await earn(invaders, profile, ["classic"], bot(invaders, profile, "classic"));
  await earn(invaders, profile, ["inhuman"], bot(invaders, profile, "inhuman", {}, fourWaves));
  await earn(invaders, profile, ["original"], bot(invaders, profile, "original-classic", {}, fourWaves));
  await earn(invaders, profile, ["rescue", "nova"], (seed) =>
    play(withBot(withBot(matchOn(invaders, "pair-inhuman", { seed }), 0, 30), 1, 30), profile),
  );
  expect(featIds(invaders, profile, false)).toEqual([]);
});

test("Duel", async () => {
  const profile = await loadedProfile();

  for (const level of levelsOf(duel).keys()) await bot(duel, profile, "rogue", { level })("1");
  await earn(duel, profile, ["inhuman", "perfect", "last-life"], bot(duel, profile, "inhuman"), 40);
  await earn(duel, profile, ["every-grid", "majority"], async (seed) => {
    for (const level of levelsOf(duel).keys()) await bot(duel, profile, "rogue", { level })(seed);
  });
  await play(withBot(withBot(matchOn(duel, "two-players")), 1), profile);

  const custom = (preset, options) => bot(duel, profile, preset, { options });
  await earn(
    duel,
    profile,
    ["mayhem"],
    custom("custom-rogue", { capsules: "on", ricochets: "on", walls: "on" }),
  );
  await earn(duel, profile, ["decider"], custom("custom-classic", { set: 2, sudden: "on" }));
  await earn(duel, profile, ["half-ladder", "champion"], async (seed) => {
    const match = matchOn(duel, "ladder", { seed, options: { rival: "nox" } });
    match.model.pilots.push(duel.autopilot({ ...match.model.state.setup, difficulty: "inhuman" }, 0));
    await play(match, profile);
  });
  expect(featIds(duel, profile, false)).toEqual([]);
});

test("Bullet Hell", async () => {
  const profile = await loadedProfile();

  await earn(bulletHell, profile, ["inhuman", "master", "chain"], bot(bulletHell, profile, "inhuman"), 3);
  await earn(
    bulletHell,
    profile,
    ["every-capture"],
    async (seed) => {
      for (const { id } of attackFiles.value) await bot(bulletHell, profile, "rogue", { level: id })(seed);
    },
    2,
  );
  await earn(bulletHell, profile, ["eidolon"], bot(bulletHell, profile, "rogue"), 3);
  for (const [level, { boss }] of levelsOf(bulletHell))
    await earn(
      bulletHell,
      profile,
      [boss],
      bot(bulletHell, profile, "rogue", { level, options: { singleLevel: true } }),
      2,
    );

  const stands = ["onslaught-five", "onslaught-won", "onslaught-cores", "onslaught-overtime"];
  const stand = async (seed) => {
    const match = withBot(matchOn(bulletHell, "onslaught-classic", { seed }));
    await play(match, profile);
    match.goOn();
    await play(match, profile, { seconds: 240 });
  };
  await earn(bulletHell, profile, stands, stand, 4);

  // A run finds two or three evolutions, so the ship is handed each pair, and the level to take it with.
  for (const name of EVOLUTION_NAMES) {
    const match = withBot(matchOn(bulletHell, "rogue"));
    const { ship } = match.model.state;
    for (const part of pairOf(name)) ship.upgrades[part] = UPGRADES[part].ranks;
    grantLevel(ship);
    await play(match, profile, { seconds: 2 });
  }
  expect(featIds(bulletHell, profile, false)).toEqual([]);
});

test("Space Escape", async () => {
  const profile = await loadedProfile();

  await bot(sideScroll, profile, "rogue", { level: "tutorial" })("1");
  await earn(
    sideScroll,
    profile,
    ["inhuman", "one-life", "no-wounds", "quick-moon"],
    bot(sideScroll, profile, "inhuman"),
  );

  for (const level of levelsOf(sideScroll).keys()) {
    await bot(sideScroll, profile, "rogue", { level, options: { variant: "journey" } })("1");

    const trial = matchOn(sideScroll, "classic", { level, options: { variant: "trial" } });
    trial.model.pilots.push(replayOf(readRecording(trialRecordOf(level).inputs)));
    await play(trial, profile);
  }

  // The autopilot does not hunt relics, so the astronaut is put beside each.
  for (const level of levelsOf(sideScroll).keys()) {
    const match = matchOn(sideScroll, "rogue", { level, options: { singleLevel: true } });
    for (const { x, y } of match.model.state.level.relics) {
      match.model.mode.place(match.model.state, { x, y });
      await play(match, profile, { seconds: 0.3 });
    }
  }
  expect(featIds(sideScroll, profile, false)).toEqual([]);
});
