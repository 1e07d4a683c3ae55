import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { readSounds } from "#engine/audio/formats/sound-text";
import { duel } from "#games/duel/game";
import { presentation } from "#games/duel/presentation";
import { readLink } from "#games/link";
import { loadGames } from "#games/load";
import { assetFiles } from "../../engine/audio/assets";
import { newGame, run, runUntil, setupFor, tap } from "../../play";
import { doom, fight, QUIET, standardWith } from "./model/match";

await loadGames();

/** Each seat flips one enemy, and then the loser is struck. */
function resultOf(options, loser, names) {
  const model = newGame(duel, { options }, standardWith({ ...QUIET, lives: 1 }));
  model.pilots.length = 0;
  runUntil(model, "fight");
  run(model, 40, [...tap("fire", 0), ...tap("fire", 1)]);
  doom(model, loser);
  model.step();
  return presentation.result(model.state, names);
}

test.each([
  [2, 0, "Amber wins"],
  [2, 1, "Cyan wins"],
  [1, 1, "You win"],
])("with %i playing and seat %i beaten, %s and records both players' points", (players, loser, headline) => {
  expect(resultOf({ players }, loser)).toMatchObject({ headline, score: 20 });
});

test("the result counts both seats' lost lives, and records the winner's", () => {
  const { facts, livesLost } = resultOf({ players: 2 }, 0);
  expect(facts).toContainEqual(["Lives lost", "Cyan 1 : Amber 0"]);
  expect(livesLost).toBe(0);
});

test("a person beaten by the computer keeps only their own points", () => {
  expect(resultOf({}, 0)).toMatchObject({
    headline: "Computer wins",
    score: 10,
    seatNames: ["You", "Computer"],
  });
});

test("four standard tables are against the computer, and one holds all two-player matches", () => {
  const opponents = presentation.presets
    .filter(({ variant }) => variant === "Standard")
    .map(({ options = {} }) => duel.opponent(setupFor(duel, { options })));
  expect(opponents).toEqual(["computer", "computer", "computer", "computer", "person"]);
});

test("the top seat has A, D and S, the bottom the arrows, and the cheats J, K and L", () => {
  const keys = presentation.controls.controls.map(({ id, seat = 0, keys }) => `${seat} ${id} ${keys[0]}`);
  expect(keys).toEqual([
    "0 left ArrowLeft",
    "0 right ArrowRight",
    "0 fire ArrowDown",
    "1 left KeyA",
    "1 right KeyD",
    "1 fire KeyS",
    "0 face-down KeyJ",
    "0 reset-grid KeyK",
    "0 face-up KeyL",
  ]);
});

test("the menu offers the standard grid first, then every other file, and each can be played", () => {
  const levels = new Map([
    ["arena", { ...levelsOf(duel).get("standard"), name: "Arena", lives: 1 }],
    ...standardWith({}),
  ]);
  const starts = presentation.starts(new Map(), levels);

  expect(starts.map(({ label }) => label)).toEqual(["Standard grid", "Arena"]);
  expect(starts.map(({ level = null }) => newGame(duel, { level }, levels).getStatus().lives)).toEqual([
    3, 1,
  ]);
});

test("at most four enemy shots sound at once", () => {
  const sounds = assetFiles("sounds").flatMap(readSounds);
  expect(sounds.find(({ name }) => name === presentation.cues["enemy-shot"].sound)).toMatchObject({
    limit: 4,
  });
});

test("the names that two people gave stand in the headline and the figures, in place of their colours", () => {
  expect(resultOf({ players: 2 }, 0, ["", "小龙"])).toMatchObject({
    headline: "小龙 wins",
    seatNames: ["Cyan", "小龙"],
  });
});

test.each([
  ["", "classic"],
  ["players=2&set=1&walls=off", "two-players"],
  ["capsules=on&difficulty=master", "custom-master"],
  ["players=2&set=3", "custom-two-players"],
  ["players=2&variant=custom", "custom-two-players"],
  ["handicap=cyan-1", "custom-classic"],
  ["rival=nox", "ladder"],
  ["variant=ladder&players=2", "two-players"],
])("the link %j plays for the table %s", (query, table) => {
  expect(presentation.prepare(readLink(new URLSearchParams(`mode=duel&${query}`))).preset.id).toBe(table);
});

test("a link cannot bring a handicap to the ladder", () => {
  const request = readLink(new URLSearchParams("mode=duel&rival=nox&handicap=cyan-2"));
  expect(presentation.prepare(request).options).toEqual({ rival: "nox" });
});

test("a win on the ladder offers the next rival, and a loss a tip", () => {
  const options = { variant: "ladder", rival: "moth" };
  expect(resultOf(options, 1)).toMatchObject({
    rival: { sheet: "duel/moth-sore" },
    sequel: { options: { rival: "barnacle" } },
  });

  const { headline, rival, sequel } = resultOf(options, 0);
  expect([headline, rival.sheet, sequel]).toEqual(["Moth wins", "duel/moth-glad", undefined]);
  expect(rival.words).toContain("Tip: Follows you");
});

test("the ladder's quick start is the lowest rival that has not been beaten", () => {
  const progress = new Map([
    ["ladder/pip", null],
    ["ladder/tock", null],
  ]);
  const [next] = presentation.starts(progress, levelsOf(duel), presentation.presets.at(-1));
  expect(next).toMatchObject({ label: "Challenge Moth", options: { rival: "moth" } });
});

test("a win over the computer leads to another grid, and a loss or a win over a friend does not", () => {
  const sequels = [resultOf({}, 1), resultOf({}, 0), resultOf({ players: 2 }, 1)].map(
    ({ sequel }) => sequel?.level,
  );
  expect(sequels).toEqual(["stripes", undefined, undefined]);
});

test("the tune changes at match point", () => {
  const model = fight({ ...QUIET, lives: 2 });
  expect(presentation.music(model.state)).toBe("duel");
  doom(model, 0);
  model.step();
  expect(presentation.music(model.state)).toBe("showdown");
});
