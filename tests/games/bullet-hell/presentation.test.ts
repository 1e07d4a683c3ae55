import { afterEach, expect, test, vi } from "vitest";
import { levelsOf } from "#content/levels";
import { bulletHell } from "#games/bullet-hell/game";
import { presentation } from "#games/bullet-hell/presentation";
import { writeLink } from "#games/link";
import { loadGames } from "#games/load";
import { seedText } from "#games/seed";
import { newGame } from "../../play";
import { fightAt, openSpace, shootShip } from "./model/runs";

await loadGames();

const LEVELS = levelsOf(bulletHell);

afterEach(() => vi.useRealTimers());

test("the Daily seed is the date in UTC, wherever the player is", () => {
  vi.setSystemTime(new Date("2030-03-09T23:30:00-05:00"));
  expect(presentation.starts(new Map(), LEVELS).map(({ seed }) => seed && seedText(seed))).toEqual([
    undefined,
    "2030-03-10",
  ]);
});

test("Practice is offered once an attack has been met", () => {
  const isOffered = (id) => presentation.starts(new Map([[id, null]]), LEVELS).some(({ page }) => page);
  expect(["snare", "no-such-attack"].map(isOffered)).toEqual([true, false]);
});

test("the result names the attack or the sector that ended the run", () => {
  const headlineOf = (model) => {
    model.state.ship.hull = 1;
    while (model.state.ship.hull > 0) shootShip(model);
    return presentation.result(model.state).headline;
  };
  expect(headlineOf(fightAt("bloom"))).toBe("Lost to Bloom");
  expect(headlineOf(openSpace())).toBe("Lost in Uncharted space");
});

test("Daily and its copied link give one map, whatever the difficulty and the player's options", () => {
  const { seed } = presentation.starts(new Map(), LEVELS).find(({ label }) => label === "Daily");
  const mine = newGame(bulletHell, { seed, difficulty: "master", options: { steering: "screen" } }).state;
  const yours = newGame(bulletHell, { seed: writeLink(mine.setup).get("seed") }).state;

  const mapOf = ({ space, hunt, ship }) => JSON.stringify([space, hunt.plan.gate, ship]);
  expect(mapOf(yours)).toBe(mapOf(mine));
});

test("a later sector is offered as a start once it has been reached", () => {
  const reached = ["sector-1", "sector-2"].flatMap(
    (level) => newGame(bulletHell, { level }).state.milestones,
  );
  const progress = new Map(reached.map(({ id }) => [id, null]));
  expect(presentation.starts(progress, LEVELS).slice(2)).toMatchObject([
    { label: "From Cinder Reef", level: "sector-2" },
  ]);
});

test("each sector has music of its own", () => {
  const tracks = [...LEVELS.keys()].map((level) => presentation.music(newGame(bulletHell, { level }).state));
  expect(tracks).toEqual(["open-space", "breakers", "embers", "shroud", "dusk", "deeps"]);
});
