import * as v from "valibot";
import { expect, test } from "vitest";
import { CURRENT_RULES } from "#games/current-rules";
import { playOut } from "#games/game";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";
import { findGame, GAMES } from "#games/registry";
import { requestOf, scoreOf } from "#games/score-record";
import { bestTimesSet } from "#scenes/scores/personal-bests";
import { SCORE } from "#storage/records";

await loadGames();

function start(mode, rank, chosenOptions = {}, request = {}) {
  const game = findGame(mode);
  const preset = presentationOf(game).presets.find(({ id }) => id === rank);
  return Match.start({ game, preset, ...request }, chosenOptions);
}

test.each(GAMES.flatMap((game) => presentationOf(game).presets.map(({ id }) => [game.id, id])))(
  "a score of %s on %s can be read back, and starts the same game",
  (mode, rank) => {
    const match = start(mode, rank);
    const score = v.parse(SCORE, JSON.parse(JSON.stringify(scoreOf(match, "Zoë"))));
    expect(Match.start(requestOf(score), {}).model.state.setup).toEqual(match.model.state.setup);
  },
);

test("playing a seed again keeps its custom rules, but steers as the player does today", () => {
  const custom = scoreOf(start("invaders", "custom", { customLives: 9 }), "A");
  expect(Match.start(requestOf(custom), { customLives: 1 }).model.getStatus().lives).toBe(9);

  const [{ id, choices }] = presentationOf(findGame("bullet-hell")).options.rows.filter(({ live }) => live);
  expect(requestOf(scoreOf(start("bullet-hell", "rogue", { [id]: choices[1][0] }), "A")).options).toEqual({});
});

test("a score whose level is gone cannot be played again", () => {
  const score = scoreOf(start("duel", "rogue", {}, { level: "gates" }), "A");
  expect(requestOf(score).level).toBe("gates");
  expect(requestOf({ ...score, start: { ...score.start, level: "gone" } })).toBe(null);
});

test("a duel's score names the rival, and Bullet Hell's has the build", () => {
  const lost = start("duel", "inhuman", {}, { seed: "1" });
  playOut(lost.model, 60_000);
  expect(scoreOf(lost, "A").versus).toEqual({ rival: null, won: false });

  const { details } = scoreOf(start("bullet-hell", "rogue", {}, { level: "sector-2" }), "A");
  expect(Object.fromEntries(details).Build).toBe("Kestrel, Spread\u00a0×2, Capacitor\u00a0×2, Pierce");
});

test("the result names a level's time only if it is the best", () => {
  const match = start("side-scroll", "rogue");
  match.model.state.milestones.push({ id: "lunar", ticks: 600 }, { id: "mars", ticks: 900 });
  const profile = { progressOf: () => new Map(Object.entries({ lunar: 600, mars: 899 })) };
  expect(bestTimesSet(match, profile)).toMatch(/^Best time: [^,]+ 0:10\.0!$/);
});

test("each level has a hash of its own", () => {
  const hashes = ["lunar", "mars", "gone"].map((level) => CURRENT_RULES.levelHashOf("side-scroll", level));
  expect(hashes).toEqual([expect.stringMatching(/^\w{16}$/), expect.stringMatching(/^\w{16}$/), undefined]);
  expect(hashes[0]).not.toBe(hashes[1]);
});
