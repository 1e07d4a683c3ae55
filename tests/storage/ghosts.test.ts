import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { RunSaver } from "#engine/model/saved-run";
import { atOnce } from "#engine/model/work";
import { matchOf } from "#games/continue-run";
import { keepGhosts, recorderOf, rivalsOf } from "#games/ghost-keeper";
import { GhostPath } from "#games/ghost-path";
import { loadGames } from "#games/load";
import { recordOf } from "#games/run-record";
import { sideScroll } from "#games/side-scroll/game";
import { gapText, latestGap } from "#games/side-scroll/ghost/splits";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { GHOSTS } from "#storage/ghost-records";
import { matchFor, play, tutorialActions } from "../games/ghost-runs";
import { press } from "../play";
import { loadedProfile, newBrowser, openTab } from "./browser";

await loadGames();

const QUICK = tutorialActions();
const SLOW = tutorialActions(120);

const tutorial = (changes, preset) => matchFor(sideScroll, { level: "tutorial", ...changes }, preset);
const isAtExit = ({ phase }) => phase === "leaving";

/** Plays to the very tick of the exit, and ends that frame. */
async function finish(profile, actions = QUICK, match = tutorial()) {
  await Promise.all(keepGhosts(play(match, actions, isAtExit), profile)());
  return match;
}

const storedGhosts = async () => (await loadedProfile()).records(GHOSTS).all();

test("a best run is stored at its exit, and its ghost is where the player was at each tick", async () => {
  const places = [];
  const watched = (run) => {
    places[run.clock] = { x: run.astronaut.x, y: run.astronaut.y };
    return QUICK(run);
  };
  const { model } = await finish(await loadedProfile(), watched);

  const [{ ghost, label }] = rivalsOf(tutorial(), await loadedProfile());
  const path = new GhostPath(ghost.path);
  const errors = places.map(({ x, y }, tick) => Math.hypot(path.at(tick).x - x, path.at(tick).y - y));
  expect([label, ghost.ticks, places.length]).toEqual(["Best", model.state.clock, model.state.clock]);
  expect(Math.max(...errors)).toBeLessThan(1.5);
  expect(ghost.splits).toEqual(
    model.history.stageStarts.slice(1).map(({ carried }) => carried.progress.clock),
  );
  expect(rivalsOf(tutorial({}, "classic"), await loadedProfile())).toEqual([]);
});

test("a run that was continued in mid-level leaves the same ghost", async () => {
  await finish(await loadedProfile());
  const unbroken = await storedGhosts();

  newBrowser();
  const begun = play(tutorial(), QUICK, ({ tick }) => tick === 1500);
  const continued = atOnce(
    matchOf(recordOf(begun, new RunSaver(sideScroll, begun.model).quickSave(), "Zoe")),
  );
  await finish(await loadedProfile(), QUICK, continued);
  expect([unbroken.length, await storedGhosts()]).toEqual([1, unbroken]);
});

test("a lap keeps to the level's clock through a story card and a death", () => {
  const match = matchFor(sideScroll);
  const dawdle = ({ tick }) => (tick === 100 ? [press("skip"), press("right")] : []);
  const { state } = play(match, dawdle, ({ livesLost, phase }) => livesLost === 1 && phase === "play").model;

  recorderOf(match).catchUp();
  expect(state.tick - state.clock).toBeGreaterThan(190);
  expect(recorderOf(match).laps.map(({ samples }) => samples.length)).toEqual([state.clock + 1]);
});

test.each([
  ["a slowed game", () => Object.assign(tutorial(), { wasSlowed: true })],
  ["an unstored game", () => tutorial({ unstored: "Started from a link" })],
  ["the autopilot", () => Object.assign(tutorial(), { request: { ...tutorial().request, autopilot: true } })],
  ["a replay", () => Object.assign(tutorial(), { original: tutorial() })],
])("%s leaves no ghost", async (_name, start) => {
  await finish(await loadedProfile(), QUICK, start());
  expect(await storedGhosts()).toEqual([]);
});

test("of two tabs' ghosts the faster races, and an export carries it", async () => {
  const [one, other] = [await loadedProfile(), await loadedProfile()];
  const { model } = await finish(one);
  await finish(other, SLOW);
  const timesIn = (profile) => rivalsOf(tutorial(), profile).map(({ ghost }) => ghost.ticks);
  expect(timesIn(await loadedProfile())).toEqual([model.state.clock]);

  const { file } = await writeBackup(openTab().scores, await loadedProfile());
  newBrowser();
  const { scores, profile } = openTab();
  await mergeBackup(await readBackup(file, profile), scores, profile);
  expect([timesIn(profile), (await storedGhosts()).length]).toEqual([[model.state.clock], 1]);
});

test("a ghost outlasts a change of rules until the next finish, but not a change of its level", async () => {
  const profile = await loadedProfile();
  await finish(profile);
  const ghosts = profile.records(GHOSTS);
  const [best] = ghosts.all();
  const labels = () => rivalsOf(tutorial(), profile).map(({ label }) => label);

  await ghosts.remove(GHOSTS.keyOf(best));
  await ghosts.put({ ...best, levelHash: "other" });
  expect(labels()).toEqual([]);
  await ghosts.put({ ...best, rules: 1 });
  expect(labels()).toEqual(["Old best"]);
  await finish(profile, SLOW);
  expect(labels()).toEqual(["Best"]);
});

test("the gap shows for three seconds after a checkpoint, and at the exit", () => {
  const rival = { ticks: 900, isFinished: true, splits: [300, 600] };
  const gapAt = (ticks, splits, isFinished = false) => latestGap({ ticks, splits, isFinished }, rival);

  expect([gapAt(100, []), gapAt(280, [270]), gapAt(451, [270])]).toEqual([undefined, -30, undefined]);
  expect([gapAt(660, [270, 660]), gapAt(901, [270, 660], true)].map((gap) => gapText(gap, "Best"))).toEqual([
    "1.00 s behind Best",
    "0.02 s behind Best",
  ]);
});
