import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import { RunSaver } from "#engine/model/saved-run";
import { atOnce } from "#engine/model/work";
import { readChallenge, writeChallenge } from "#games/challenge-link";
import { matchOf } from "#games/continue-run";
import { keepGhosts, rivalsOf } from "#games/ghost-keeper";
import { readLink } from "#games/link";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { recordOf } from "#games/run-record";
import { sideScroll } from "#games/side-scroll/game";
import { goldGhost } from "#games/side-scroll/ghost/gold";
import { hasCleared, medalWon, relicsFound } from "#games/side-scroll/level-record";
import { isOnMap } from "#games/side-scroll/model/journey";
import { presentation } from "#games/side-scroll/presentation";
import { trialRecordOf } from "#games/side-scroll/trial/medals";
import { runTrial } from "#games/side-scroll/trial/trial-run";
import { newGame, press, run } from "../../play";
import { loadedProfile } from "../../storage/browser";
import { figuresOf, play } from "../logbook-play";
import { levelOf, runTill } from "./model/course";

await loadGames();

const TRIAL = { variant: "trial" };
const goldInput = (name) => replayOf(readRecording(trialRecordOf(name).inputs));

function start(request, profile) {
  return Match.start(presentation.prepare(request, figuresOf(sideScroll, profile)), {});
}

const linked = (profile, query) => start(readLink(new URLSearchParams(`mode=side-scroll&${query}`)), profile);

describe.each([...levelsOf(sideScroll)].filter(([name]) => isOnMap(name)))("%s", (name, level) => {
  test("its gold ghost still runs its time, within gold", () => {
    const remedy = `Measure it again: npm run trials -- ${name}`;
    expect(trialRecordOf(name), remedy).toBeDefined();

    const { ticks, gold, silver, bronze } = trialRecordOf(name);
    const model = runTrial(name, level, goldInput(name), ticks);
    expect([model.decidedWinner(), model.state.clock], remedy).toEqual([0, ticks]);
    expect([ticks <= gold, gold < silver, silver < bronze]).toEqual([true, true, true]);
  });
});

test("the gold ghost has a path and splits, but not in a level that has changed under it", () => {
  const level = levelsOf(sideScroll).get("tutorial");
  const { ticks, splits, path } = goldGhost("tutorial", level);

  expect([ticks, splits.length]).toEqual([trialRecordOf("tutorial").ticks, level.checkpoints.length]);
  expect(path.length).toBeGreaterThan(0);
  expect(goldGhost("tutorial", levelsOf(sideScroll).get("mars"))).toBeUndefined();
});

test("a trial is the same whatever the seed, the difficulty and the wait on the start line", () => {
  const [first, second] = [
    ["1", "rogue", 0],
    ["2", "inhuman", 200],
  ].map(([seed, difficulty, wait]) => {
    const model = newGame(sideScroll, { seed, difficulty, level: "lunar", options: TRIAL });
    run(model, wait);
    expect(model.state.clock).toBe(0);

    const events = run(model, 900, [press("right")]);
    const { clock, astronaut, serpent, actors } = model.state;
    return { events, clock, astronaut, serpent, actors, draw: model.state.random.below(1e6) };
  });
  expect(second).toEqual(first);
});

test("a link's trial is on Classic, and keeps its medal and ghost apart from the journey", async () => {
  const profile = await loadedProfile();
  const match = linked(profile, "variant=trial&level=tutorial&difficulty=rogue");
  const storeLaps = keepGhosts(match, profile);
  const { ticks } = trialRecordOf("tutorial");
  match.model.pilots.push(goldInput("tutorial"));

  expect(await play(match, profile)).toContain("first-medal");
  await Promise.all(storeLaps());
  const figures = figuresOf(sideScroll, profile);
  expect([match.request.preset.id, match.model.state.milestones]).toEqual([
    "classic",
    [{ id: "trial/tutorial", ticks }],
  ]);
  expect([medalWon("tutorial", figures), hasCleared("tutorial", figures), relicsFound(figures)]).toEqual([
    "gold",
    false,
    0,
  ]);

  const again = start(match.again, profile);
  expect([again.model.state.options.bestTicks, rivalsOf(again, profile).length]).toEqual([ticks, 1]);
  expect(rivalsOf(linked(profile, "variant=journey&level=tutorial"), profile)).toEqual([]);

  const sent = start(
    readChallenge(new URL(writeChallenge(match, "Ada", "https://example.org/").url).hash),
    profile,
  );
  expect([sent.isTrial, sent.request.challenge.ticks]).toEqual([true, ticks]);
  expect(rivalsOf(sent, profile).map(({ label }) => label)).toEqual(["Rival"]);
});

test("a slowed trial wins no medal", async () => {
  const profile = await loadedProfile();
  const match = linked(profile, "variant=trial&level=tutorial");
  match.wasSlowed = true;
  match.model.pilots.push(goldInput("tutorial"));

  await play(match, profile);
  expect([match.isWon, medalWon("tutorial", figuresOf(sideScroll, profile))]).toEqual([true, undefined]);
});

test("a trial is saved once its clock runs, and continues as a trial", async () => {
  const match = linked(await loadedProfile(), "variant=trial");
  run(match.model, 30);
  expect(match.isContinuable).toBe(false);

  run(match.model, 30, [press("right")]);
  const continued = atOnce(matchOf(recordOf(match, new RunSaver(sideScroll, match.model).save(), "Ada")));
  expect([match.isContinuable, continued.isTrial, continued.model.hash()]).toEqual([
    true,
    true,
    match.model.hash(),
  ]);
});

test.each([
  [1, "Gold medal"],
  [0.9, "Silver medal"],
  [0.7, "Bronze medal"],
  [0.5, "Finished"],
  [0, "Finished"],
])("in a person's own level, a par of %s times the time gives %s", (fraction, headline) => {
  const finish = (par) => {
    const levels = new Map([["own", levelOf({ level: "portal 30 4" })]]);
    const model = newGame(sideScroll, { level: "own", options: { ...TRIAL, par } }, levels);
    runTill(model, () => model.decidedWinner() === 0, [press("right")]);
    return presentation.result(model.state);
  };
  expect(finish(Math.round(finish(0).ticks * fraction)).headline).toBe(headline);
});
