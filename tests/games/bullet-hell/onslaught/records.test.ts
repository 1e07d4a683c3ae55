import { expect, test } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { ONSLAUGHT_DAILY, onslaughtId, sightingId } from "#games/bullet-hell/onslaught-record";
import { scoreDetails } from "#games/bullet-hell/score-details";
import { readChallenge, writeChallenge } from "#games/challenge-link";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { DAILY, today } from "#games/seed";
import { loadedProfile } from "../../../storage/browser";
import { PAGE } from "../../ghost-runs";
import { figuresOf, matchOn, play, withBot } from "../../logbook-play";

await loadGames();

test("a Daily of Onslaught reaches the Logbook apart from the hunt's, and has details of its own", async () => {
  const profile = await loadedProfile();
  const match = withBot(matchOn(bulletHell, "onslaught-rogue", { seed: DAILY }));
  await play(match, profile, { seconds: 16 });
  const figures = figuresOf(bulletHell, profile);

  expect(figures.best(ONSLAUGHT_DAILY + today())).toBeGreaterThan(0);
  expect(figures.bestsUnder("daily/").size).toBe(0);
  expect(figures.best(onslaughtId("kills", "rogue"))).toBeGreaterThan(5);
  expect(["gnat", "husk"].map((name) => figures.best(sightingId(name)))).toEqual([1, 0]);
  expect(scoreDetails.ofRun(match.model.state)).toContainEqual(["Stardust", "0 of 20 cores"]);
});

test("a challenge opens the same Onslaught", () => {
  const match = matchOn(bulletHell, "onslaught-master", { seed: "swarm" });
  const request = readChallenge(new URL(writeChallenge(match, "Ada", PAGE).url).hash);

  expect(request.preset.id).toBe("onslaught-master");
  expect(Match.start(request, {}).model.hash()).toBe(match.model.hash());
});
