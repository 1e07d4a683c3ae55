import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { RunSaver } from "#engine/model/saved-run";
import { atOnce } from "#engine/model/work";
import { matchOf } from "#games/continue-run";
import { duel } from "#games/duel/game";
import { invaders } from "#games/invaders/game";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";
import { recordOf } from "#games/run-record";
import { mergeBackup, readBackup, writeBackup } from "#storage/backup";
import { RUNS_KEPT, SavedRuns } from "#storage/saved-runs";
import { press, run } from "../play";
import { fillDisk, newBrowser, openTab } from "./browser";

await loadGames();

async function tab() {
  const { scores, profile } = openTab();
  await profile.load();
  const ranked = async () => (await scores.all()).records.map(({ score }) => score);
  return { scores, profile, ranked, runs: new SavedRuns(profile, scores) };
}

/** A run that has played for so many ticks with Fire held, and its record. */
function played(ticks, game = invaders, changes = {}) {
  const match = Match.start({ game, preset: presentationOf(game).presets[0], seed: "1" }, {});
  run(match.model, ticks, [press("fire")]);
  Object.assign(match, changes);
  return { match, record: recordOf(match, new RunSaver(game, match.model).save(), "Zoe") };
}

test("a stored run is continued as the same match, with its tally and as slowed as it was", async () => {
  const series = { tally: [2, 1], nicknames: ["Zoe", ""] };
  const { match, record } = played(400, duel, { wasSlowed: true, series });
  await (await tab()).runs.save(record);

  const continued = atOnce(matchOf((await tab()).runs.find(match.runId)));
  expect(continued).toMatchObject({ runId: match.runId, series, unranked: "The game was slowed" });
  expect([continued.model.hash(), continued.model.pilots.length]).toEqual([match.model.hash(), 1]);
});

test("an autosave skips the journal, unless the database fails or has not kept up", async () => {
  const { runs } = await tab();
  const { record } = played(200);
  const journalled = () => Object.values(localStorage).map((text) => JSON.parse(text).value.name);
  const autosave = (name) => runs.save({ ...record, name }, true);

  const saving = autosave("first");
  expect(journalled()).toEqual([]);
  await saving;
  expect((await tab()).runs.find(record.id)).toEqual(record);

  const both = [autosave("slow"), autosave("next")];
  expect(journalled()).toEqual(["next"]);
  await Promise.all(both);

  fillDisk();
  await expect(autosave("failed")).rejects.toThrow(/keep trying$/);
  expect(journalled()).toEqual(["failed"]);
});

test("a run that began under earlier rules ranks among them", () => {
  const continued = atOnce(matchOf({ ...played(200).record, rules: 1 }));
  expect(recordOf(continued, played(200).record.run, "Zoe").standing.rules).toBe(1);
});

test("too many runs push out one that has not scored, and then the oldest, which ranks", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { runs, ranked } = await tab();
  const save = async (ticks) => {
    vi.setSystemTime(Date.now() + 1000);
    const { record } = played(ticks);
    await runs.save(record);
    return record;
  };

  const [oldest, idle] = [await save(200), await save(1)];
  for (let more = 0; more < RUNS_KEPT - 1; more++) await save(300);
  expect([runs.find(oldest.id), runs.find(idle.id), await ranked()]).toEqual([oldest, undefined, []]);

  await save(300);
  expect([runs.all().length, await ranked()]).toEqual([RUNS_KEPT, [oldest.run.score]]);
  vi.useRealTimers();
});

test("a run that two tabs give up ranks once, and a late save does not bring it back", async () => {
  const { record } = played(200);
  const first = await tab();
  await first.runs.save(record);
  const [second, third] = [await tab(), await tab()];

  await Promise.all([first.runs.giveUp(record.id), second.runs.giveUp(record.id)]);
  await third.runs.save(record);
  const later = await tab();
  expect([later.runs.all(), await later.ranked()]).toEqual([[], [record.run.score]]);
});

test("an export carries a run to another browser, but does not revive one that has ended", async () => {
  const { record } = played(200);
  const home = await tab();
  await home.runs.save(record);
  const { file } = await writeBackup(home.scores, home.profile);
  const importInto = async ({ scores, profile, runs }) => {
    await mergeBackup(await readBackup(file, profile), scores, profile);
    return runs.all();
  };

  await home.runs.end(record.id);
  expect(await importInto(home)).toEqual([]);
  newBrowser();
  expect(await importInto(await tab())).toEqual([record]);
});

test("a Duel that is given up is no win, and ranks with one ship's points", () => {
  const { match, record } = played(900, duel);
  expect(record.standing).toMatchObject({ score: match.model.state.ships[0].score, versus: null });
});

test("a look at another game pushes out no run that has scored, only an earlier look", async () => {
  const { runs, ranked } = await tab();
  for (let count = 0; count < RUNS_KEPT; count++) await runs.save(played(200).record);
  for (let look = 0; look < 3; look++) expect(await runs.save(played(1, duel).record)).toEqual([]);
  expect([runs.all().length, await ranked()]).toEqual([RUNS_KEPT + 1, []]);
});
