import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { loadSprites } from "#content/sprites";
import { CLEAR, channelsOf, colourOf } from "#engine/art/palette";
import { paintFrame } from "#engine/art/sheet";
import { RunSaver } from "#engine/model/saved-run";
import { atOnce } from "#engine/model/work";
import { dailyScores, streaksOf } from "#games/bullet-hell/daily-record";
import { bulletHell } from "#games/bullet-hell/game";
import { schemeSetting, schemeWorn, sheetsInScheme } from "#games/colour-schemes";
import { matchOf } from "#games/continue-run";
import { duel } from "#games/duel/game";
import { completionOf, goalsOf, openPlacesOf } from "#games/goals";
import { invaders } from "#games/invaders/game";
import { logbookOf } from "#games/logbook";
import { featsEarnedIn } from "#games/logbook-keeper";
import { logPagesOf } from "#games/logbook-page-files";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { readRivalries } from "#games/rivalries";
import { recordOf } from "#games/run-record";
import { DAILY, today } from "#games/seed";
import { sideScroll } from "#games/side-scroll/game";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { OPEN_EVERYTHING } from "#storage/settings";
import { tap } from "../play";
import { loadedProfile, newBrowser, openTab, score, stored } from "../storage/browser";
import { featIds, figuresOf, matchOn, play, withBot } from "./logbook-play";

const FIRST_WAVE = { isDone: ({ intermission }) => intermission !== null };
const cardsOf = (game, profile) =>
  logPagesOf(game)[0]
    .sections(figuresOf(game, profile))
    .flatMap(({ cards }) => cards);
const completion = (game, profile) => completionOf(goalsOf(game, profile));

describe.each(GAMES)("$id", (game) => {
  const { feats, schemes, playerSheets } = logbookOf(game);
  const { sheets } = loadSprites();

  test("a player who touches nothing earns no feat", async () => {
    const profile = await loadedProfile();
    for (const { id } of presentationOf(game).presets.filter(
      ({ id }) => id === "rogue" || id === "two-players",
    ))
      for (const level of [undefined, [...levelsOf(game).keys()].at(-1)])
        await play(matchOn(game, id, { level }), profile, { seconds: 120 });

    expect(featIds(game, profile, true)).toEqual([]);
    expect(completion(game, profile)).toBe(0);
  });

  test("each feat has its own id and an emblem that fits, and each scheme a feat", () => {
    const ids = feats.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const { emblem } of feats)
      expect(Math.max(sheets.get(emblem).width, sheets.get(emblem).height)).toBeLessThanOrEqual(28);
    for (const { feat } of schemes) expect(ids).toContain(feat);
  });

  test.each(schemes)(
    "$title keeps the player's outline, stays bright, and adds no hostile colour",
    (scheme) => {
      const lettersOf = (sheet) =>
        [...paintFrame(sheet, 0).codes].map((code) => (code ? String.fromCharCode(code) : CLEAR));
      const light = (letters) =>
        letters
          .filter(colourOf)
          .map((letter) => channelsOf(colourOf(letter)))
          .reduce((sum, [r, g, b]) => sum + 0.3 * r + 0.6 * g + 0.1 * b, 0);
      const before = lettersOf(sheets.get(playerSheets[0]));
      const after = lettersOf(new Map(sheetsInScheme(game, scheme, sheets)).get(playerSheets[0]));

      expect(after).not.toEqual(before);
      expect(after.map((letter) => ".0".includes(letter))).toEqual(
        before.map((letter) => ".0".includes(letter)),
      );
      expect(light(after) / light(before)).toBeGreaterThan(0.7);
      expect(scheme.to).toMatch(new RegExp(`^[^m-pr]{${scheme.from.length}}$`));
    },
  );
});

test("a wave's medals are stored as it is cleared, and its feat is announced once", async () => {
  const profile = await loadedProfile();
  const match = withBot(matchOn(invaders));
  expect(await play(match, profile, FIRST_WAVE)).toContain("first-wave");

  const reloaded = await loadedProfile();
  const shown = cardsOf(invaders, reloaded)[0].tokens.map(({ label, isWon }) => ({ name: label, isWon }));
  expect(match.model.state.medals).toMatchObject(shown);
  expect(shown.some(({ isWon }) => isWon)).toBe(true);
  expect(featsEarnedIn(match, reloaded).map(({ id }) => id)).toContain("first-wave");

  const second = withBot(matchOn(invaders));
  expect(await play(second, reloaded, FIRST_WAVE)).toEqual([]);
  expect(featsEarnedIn(second, reloaded)).toEqual([]);
});

test.each([
  ["the autopilot", () => matchOn(invaders, "rogue", { autopilot: true })],
  ["an unstored game", () => withBot(matchOn(invaders, "rogue", { unstored: "A link" }))],
  ["Custom rules", () => withBot(matchOn(invaders, "custom"))],
  [
    "a stress test",
    () => withBot(matchOn(bulletHell, "rogue", { level: "keyhole", options: { stress: 5 } })),
  ],
  [
    "a replay",
    () => {
      const match = withBot(matchOn(invaders));
      match.advance(20_000);
      return match.replay();
    },
  ],
  [
    "a cheat",
    () => {
      const match = withBot(matchOn(duel));
      match.advance(50, tap("reset-grid"));
      return match;
    },
  ],
])("nothing is counted from %s", async (_what, start) => {
  await play(start(), await loadedProfile(), { seconds: 15 });
  expect(await stored("profile")).toEqual({});
});

test("a death that is played again after a crash counts once, and the next one counts", async () => {
  const match = matchOn(sideScroll, "rogue", { level: "mars" });
  match.advance(500);
  const saved = recordOf(match, new RunSaver(sideScroll, match.model).save(), "A");
  const deathsAfter = async (run, lives) => {
    await play(run, await loadedProfile(), { isDone: ({ livesLost }) => livesLost === lives });
    return figuresOf(sideScroll, await loadedProfile()).count("deaths/mars");
  };

  expect([
    await deathsAfter(match, 1),
    await deathsAfter(atOnce(matchOf(saved)), 1),
    await deathsAfter(atOnce(matchOf(saved)), 2),
  ]).toEqual([1, 1, 2]);
});

test("two tabs and repeated imports lose no attempt or capture, and double none", async () => {
  const practise = (profile) => play(withBot(matchOn(bulletHell, "rogue", { level: "keyhole" })), profile);
  const tallyOf = (profile) =>
    ["attempts", "captures"].map((kind) => figuresOf(bulletHell, profile).count(`${kind}/keyhole`));

  for (const tab of [await loadedProfile(), await loadedProfile()]) await practise(tab);
  expect(tallyOf(await loadedProfile())).toEqual([2, 2]);
  const { file } = await writeBackup(openTab().scores, await loadedProfile());

  newBrowser();
  const { scores, profile } = openTab();
  await practise(profile);
  for (let times = 0; times < 2; times++) await mergeBackup(await readBackup(file, profile), scores, profile);
  expect(tallyOf(await loadedProfile())).toEqual([3, 3]);
});

test("a tab with a lower best cannot write over a higher one", async () => {
  const tabs = [await loadedProfile(), await loadedProfile()];
  await figuresOf(duel, tabs[0]).raise("beaten/gates", 3);
  await figuresOf(duel, tabs[1]).raise("beaten/gates", 1);
  expect(figuresOf(duel, await loadedProfile()).best("beaten/gates")).toBe(3);
});

test("what was reached under format version 1 shows, and has earned its feats", async () => {
  await stored("profile", {
    "progress/side-scroll/lunar/5400": { version: 1, mode: "side-scroll", id: "lunar", ticks: 5400 },
    "progress/bullet-hell/keyhole/reached": { version: 1, mode: "bullet-hell", id: "keyhole", ticks: null },
    "progress/bullet-hell/sector-2/reached": { version: 1, mode: "bullet-hell", id: "sector-2", ticks: null },
  });
  const profile = await loadedProfile();

  expect(cardsOf(sideScroll, profile).flatMap(({ facts }) => facts)).toContainEqual(["Earlier", "1:30.0"]);
  expect(goalsOf(sideScroll, profile)[0]).toEqual({ label: "Worlds cleared", done: 1, total: 4 });
  expect(cardsOf(bulletHell, profile).filter(({ isUnknown }) => !isUnknown)).toHaveLength(1);
  expect([featIds(sideScroll, profile, true), featIds(bulletHell, profile, true)]).toEqual([
    ["first-boss"],
    ["orrery"],
  ]);
});

test("the assist opens every start and scheme while it is on, and earns nothing", async () => {
  const profile = await loadedProfile();
  const startsOf = (game) =>
    presentationOf(game)
      .starts(openPlacesOf(game, profile), levelsOf(game))
      .map(({ level }) => level);
  await profile.set(schemeSetting(invaders), "gold");

  for (const isOn of [true, false]) {
    await profile.set(OPEN_EVERYTHING, isOn);
    expect(startsOf(sideScroll).includes("rift")).toBe(isOn);
    expect([
      startsOf(bulletHell).includes("sector-3"),
      openPlacesOf(bulletHell, profile).has("golden-ratio"),
    ]).toEqual([isOn, isOn]);
    expect(schemeWorn(invaders, profile)?.id).toBe(isOn ? "gold" : undefined);
    expect(GAMES.map((game) => completion(game, profile))).toEqual([0, 0, 0, 0]);
  }
});

test("only the Daily goes into its history, under its date", async () => {
  const profile = await loadedProfile();
  const hunt = (seed) =>
    play(withBot(matchOn(bulletHell, "rogue", { seed })), profile, {
      isDone: ({ record }) => record.kills > 0,
    });
  const days = () => [...dailyScores(figuresOf(bulletHell, profile)).keys()];

  await hunt(today());
  expect(days()).toEqual([]);
  await hunt(DAILY);
  expect(days()).toEqual([today()]);
});

test.each([
  ["2027-01-01", 3],
  ["2027-01-02", 3],
  ["2027-01-03", 0],
])("on %s, a streak that last grew on New Year's Day stands at %i", (now, present) => {
  const days = ["2027-01-01", "2026-12-31", "2026-12-30", "2026-12-28"];
  expect(streaksOf(new Map(days.map((day) => [day, 1])), now)).toEqual({ present, longest: 3 });
});

test("the record of a pair counts both their wins, and follows a renaming", async () => {
  const { scores } = openTab();
  const match = (points, name, rival, changes) =>
    score(points, { mode: "duel", rank: "two-players", name, versus: { rival, won: true }, ...changes });
  const records = async () =>
    (await readRivalries(duel, scores)).map(({ sides }) =>
      sides.map(({ name, wins }) => `${name} ${wins}`).join(" : "),
    );

  for (const record of [
    match(9, "Bo", "Ana"),
    match(8, "ana", "Bo"),
    match(7, "Ana", "Amber"),
    match(6, "Ana", null, { rank: "master", versus: { rival: null, won: false } }),
    match(5, "Ana", null, { versus: null }),
  ])
    await scores.save(record);
  expect(await records()).toEqual(["Bo 1 : Ana 1", "Ana 1 : Amber 0", "Ana 0 : Master computer 1"]);

  await scores.save(match(7, "Ana", "Bo"));
  expect((await records())[0]).toBe("Ana 2 : Bo 1");
});
