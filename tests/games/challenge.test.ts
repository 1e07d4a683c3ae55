import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { BadLink } from "#engine/formats/bad-link";
import { packPayload } from "#engine/formats/link-payload";
import { RunSaver } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { canChallenge, challengeOf, changeSince, markOf, outcomeAgainst } from "#games/challenge";
import { CHALLENGE_FORMAT, readChallenge, writeChallenge } from "#games/challenge-link";
import { matchOf } from "#games/continue-run";
import { duel } from "#games/duel/game";
import { recorderOf, rivalsOf } from "#games/ghost-keeper";
import { GhostPath } from "#games/ghost-path";
import { invaders } from "#games/invaders/game";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { GAMES } from "#games/registry";
import { recordOf } from "#games/run-record";
import { sideScroll } from "#games/side-scroll/game";
import { openChallengeLink } from "#scenes/challenge/open-challenge";
import { Profile } from "#storage/profile";
import { botGame, INVULNERABLE, press, run } from "../play";
import { masher, matchFor, PAGE, play } from "./ghost-runs";

await loadGames();

const LINKS = JSON.parse(readFileSync("tests/fixtures/challenge-links.json", "utf8"));
const HEADER = { mode: "invaders", preset: "rogue", seed: "1", options: {}, name: "Ada", score: 1 };

const sent = (match, name = "Ada") => readChallenge(new URL(writeChallenge(match, name, PAGE).url).hash);

function linkWith(changes, tail = "") {
  const header = JSON.stringify({ ...HEADER, rules: 2, content: 0, ghosts: [], ...changes });
  return packPayload(CHALLENGE_FORMAT, new TextEncoder().encode(`${header}\n${tail}`));
}

function played(match, ticks = 300, actions = [press("fire"), press("skip")]) {
  run(match.model, ticks, actions);
  return match;
}

/** The furthest that a link's ghosts stray from the laps that were run, in pixels. */
function worstError(match, url) {
  const { ghosts } = readChallenge(new URL(url).hash).challenge;
  const errors = recorderOf(match).laps.flatMap(({ samples }, index) => {
    const path = new GhostPath(ghosts[index].path);
    return samples.map(({ x, y }, tick) =>
      Math.max(Math.abs(path.at(tick).x - x), Math.abs(path.at(tick).y - y)),
    );
  });
  return Math.max(...errors);
}

test.each(GAMES.map((game) => [game.id, game]))("a challenge in %s starts the same game", (_id, game) => {
  const match = played(matchFor(game, { seed: undefined }, "master"));
  const friends = played(Match.start(sent(match, "<b>Zoë 🚀"), {}));

  expect(friends.model.getStatus()).toEqual(match.model.getStatus());
  expect(friends.model.state.setup.seed).toBe(match.model.state.setup.seed);
  expect(challengeOf(friends).name).toBe("<b>Zoë 🚀");
  expect(outcomeAgainst(challengeOf(friends), markOf(friends))).toBe("tied");
  expect(changeSince(challengeOf(friends), game)).toBeUndefined();
  expect(writeChallenge(match, "Ada", PAGE).url).toMatch(/\/index\.html#challenge=1\.[\w.-]+$/);
});

test("Custom's rules and Duel's grid travel, whatever the friend has chosen", () => {
  const custom = sent(played(matchFor(invaders, {}, "custom", { customLives: 9 })));
  expect(Match.start(custom, { customLives: 1 }).model.getStatus().lives).toBe(9);
  expect(sent(played(matchFor(duel, { level: "gates" }))).level).toBe("gates");
});

test("a challenge lasts through Retry and Continue, but not into a new seed", () => {
  const match = played(Match.start(sent(played(matchFor(invaders))), {}));
  const record = recordOf(match, new RunSaver(invaders, match.model).save(), "Zoe");
  const continued = atOnce(matchOf(JSON.parse(JSON.stringify(record))));

  for (const next of [continued, Match.start(match.again, {}), Match.start(continued.again, {})])
    expect(challengeOf(next)).toMatchObject({ name: "Ada", seed: "1" });
  expect(challengeOf(Match.start({ ...match.request, seed: undefined }, {}))).toBeUndefined();
  expect(challengeOf(atOnce(matchOf({ ...record, challenge: "#challenge=1.cut" })))).toBeUndefined();
});

test("more points win, and so does less time or the only finish", () => {
  const timed = { score: 900, ticks: 600 };
  expect([11, 10, 9].map((score) => outcomeAgainst({ score: 10 }, { score }))).toEqual([
    "won",
    "tied",
    "lost",
  ]);
  expect([599, 600, 601, undefined].map((ticks) => outcomeAgainst(timed, { score: 5000, ticks }))).toEqual([
    "won",
    "tied",
    "lost",
    "lost",
  ]);
});

test("a link owns up to how its mark was set, and to other rules or levels", () => {
  const aidOf = (match) => sent(match).challenge.aid;
  expect(aidOf(played(matchFor(invaders, { autopilot: true })))).toBe("autopilot");
  expect(aidOf(Object.assign(played(matchFor(invaders)), { wasSlowed: true }))).toBe("slowed");
  expect(aidOf(played(matchFor(invaders), 10, [INVULNERABLE]))).toBe("cheats");
  expect(aidOf(played(matchFor(sideScroll, { level: "mars", unstored: "From a link" })))).toBeUndefined();

  const changeIn = (changes) => changeSince(readChallenge(linkWith(changes)).challenge, invaders);
  expect([changeIn({ rules: 1 }), changeIn({ rules: invaders.rulesVersion })]).toEqual(["rules", "levels"]);
  expect(canChallenge(matchFor(duel, {}, "two-players"))).toBe(false);
  expect(canChallenge(matchFor(duel, { levels: levelsOf(duel) }))).toBe(false);
});

test("a link unlocks no level, and a ghost from another version of its level does not run", () => {
  const profile = new Profile({});
  const open = (changes) => openChallengeLink(linkWith({ mode: "side-scroll", ...changes }), { profile });
  expect(open({ level: "rift" }).unstored).toMatch("not reached");
  expect(open({ level: "tutorial" }).unstored).toBeUndefined();

  const ghost = { level: "lunar", levelHash: "other", ticks: 9, isFinished: true, splits: [], bytes: 0 };
  expect(rivalsOf(Match.start(open({ ghosts: [ghost] }), {}), profile)).toEqual([]);
  expect(rivalsOf(Match.start(sent(played(matchFor(sideScroll))), {}), profile)).toHaveLength(1);
});

test.each([
  ["cut short", LINKS.tutorial.slice(0, -9)],
  ["newer version", LINKS.tutorial.replace("=1.", "=2.")],
  ["too large", linkWith({}, " ".repeat(40_000))],
  ["cannot be read", linkWith({ score: -1 })],
  ["cannot be read", linkWith({}, "more")],
  ["a game that", linkWith({ mode: "chess" })],
  ["a difficulty that", linkWith({ preset: "easy" })],
  ["a level that", linkWith({ level: "constructor" })],
  ["an option", linkWith({ options: { singleLevel: true } })],
  ["an option", linkWith({ options: { custom: true } })],
  ["an option", linkWith({ options: { customLives: 99 } })],
  ["an option", linkWith({ mode: "side-scroll", options: { ghosts: false } })],
  ["two players", linkWith({ mode: "duel", options: { players: 2 } })],
])('a bad link is refused with "%s"', (words, link) => {
  expect(() => readChallenge(link)).toThrow(words);
  expect(() => readChallenge(link)).toThrow(BadLink);
});

test("whatever a link's fields hold, it starts a game or is refused", () => {
  const field = fc.constantFrom(...Object.keys(HEADER), "level", "ticks", "aid", "ghosts");
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      try {
        played(Match.start(readChallenge(linkWith({ [name]: value })), {}), 2);
      } catch (error) {
        expect(error).toBeInstanceOf(BadLink);
      }
    }),
  );
});

test("90 s of a newcomer's play fit in 2,000 characters, within 6 px", () => {
  const { request } = matchFor(sideScroll, { level: "mars" });
  const model = botGame(sideScroll, "newcomer", { level: "mars", difficulty: "rogue", seed: "1" });
  const match = play(
    new Match(request, model, levelsOf(sideScroll)),
    () => [],
    ({ tick }) => tick === seconds(92),
  );
  const { url } = writeChallenge(match, "Sixteen letters!", PAGE, 2000);

  expect(match.model.state.clock).toBeGreaterThan(seconds(85));
  expect(url.length).toBeLessThanOrEqual(2000);
  expect(worstError(match, url)).toBeLessThanOrEqual(6);
}, 30_000);

test("90 s of mashed keys fit too; a longer ghost makes a longer link, or gives way to its times", () => {
  const mash = masher("a");
  const match = play(matchFor(sideScroll, { level: "tutorial" }), mash, ({ clock }) => clock === seconds(90));
  const { url } = writeChallenge(match, "👩🏽‍🚀🚀 宇宙飛行士 Ада", PAGE);
  expect(url.length).toBeLessThanOrEqual(2000);
  expect(worstError(match, url)).toBeLessThanOrEqual(8);

  play(match, mash, ({ clock }) => clock === seconds(300));
  const [long, short] = [undefined, 1000].map((longest) => writeChallenge(match, "Ada", PAGE, longest));
  expect([long.ghosts, long.url.length > 2000, long.url.length <= 8000]).toEqual([1, true, true]);
  expect([short.leftOut, short.url.length <= 1000]).toEqual([1, true]);
}, 30_000);

test("the links of version 1 open as they always did", () => {
  expect(readChallenge(LINKS.invaders)).toMatchObject({
    game: { id: "invaders" },
    preset: { id: "inhuman" },
    seed: "1",
    challenge: { name: "Ada <b>", score: 0, ghosts: [] },
  });

  const { level, challenge } = readChallenge(LINKS.tutorial);
  const [{ path, splits }] = challenge.ghosts;
  const points = [0, 500, 2000].map((tick) => new GhostPath(path).at(tick));
  expect([
    level,
    challenge.name,
    challenge.ticks,
    splits,
    points.map(({ x, y, pose }) => [x, y, pose]),
  ]).toMatchInlineSnapshot(`
    [
      "tutorial",
      "Zoë 🚀",
      2584,
      [
        537,
        883,
        1360,
        2042,
      ],
      [
        [
          88,
          400,
          0,
        ],
        [
          986.5,
          320,
          0,
        ],
        [
          4513.625,
          400,
          0,
        ],
      ],
    ]
  `);
});
