import { expect, test } from "vitest";
import { sideScroll } from "#games/side-scroll/game";
import { presentation } from "#games/side-scroll/presentation";
import { newGame, press, run, tap } from "../../../play";
import { levelOf, placeAt, runTill } from "./course";

const short = (name) => [name, levelOf({ level: `title The ${name}|portal 15 4` })];
const LEVELS = new Map(["europa", "lunar", "mars", "mine", "rift", "tutorial"].map(short));
const PITTED = levelOf({ ground: "5 2 0 0\n20 2 15 0", level: "portal 40 4" });
const start = (changes, levels = LEVELS) => newGame(sideScroll, changes, levels);

/** Runs right to the end of the game, and lists the cards and levels on the way. */
function playThrough(model) {
  const { state } = model;
  const seen = [];
  for (model.step([press("right")]); model.checkWinner() === null; ) {
    const isCard = model.mode.isWaiting(state);
    seen.push(isCard ? state.card : state.levelName);
    if (isCard) model.step(tap("jump"));
    else runTill(model, () => state.phase === "card" || state.phase === "won");
  }
  return seen;
}

test.each([null, "lunar"])(
  "a run from level %s is ranked, and goes by the cards through four planets",
  (level) => {
    const model = start({ level });
    expect(playThrough(model)).toEqual([
      "intro",
      "lunar",
      "to-mars",
      "mars",
      "to-europa",
      "europa",
      "to-rift",
      "rift",
      "outro",
    ]);
    expect([model.checkWinner(), model.state.unranked, model.getStatus().score]).toEqual([0, null, 4 * 999]);
    expect(presentation.result(model.state).headline).toBe("You escaped");
  },
);

test.each([
  [{ level: "europa" }, ["europa", "to-rift", "rift", "outro"]],
  [{ level: "lunar", options: { singleLevel: true } }, ["lunar"]],
  [{ level: "tutorial" }, ["tutorial"]],
  [{ level: "mine" }, ["mine"]],
])("a start at %j is unranked and plays %j", (changes, route) => {
  const model = start(changes);
  expect(playThrough(model)).toEqual(route);
  expect([model.checkWinner(), model.state.unranked]).toEqual([0, expect.stringContaining("ranked")]);
});

test("a card stops the clock until a fresh press of jump, or a click", () => {
  const model = start({ level: "europa" });
  runTill(model, () => model.state.phase === "card", [press("right"), press("jump")]);
  run(model, 600);
  expect(model.state).toMatchObject({ phase: "card", clock: 0 });

  model.step(tap("skip"));
  expect(model.state.phase).toBe("play");
});

test("a level whose files were broken at the start takes over from its stand-in once they are mended", () => {
  const model = start({ level: "mine" }, new Map([short("mars")]));
  expect(model.state.levelName).toBe("mars");
  model.reload(LEVELS);
  expect(model.state.levelName).toBe("mine");
});

test("the menu offers the journey, the full run, the tutorial, reached planets with best times, and other levels", () => {
  const model = start({ level: "europa" });
  runTill(model, () => model.state.phase === "card", [press("right")]);
  const progress = new Map(model.state.milestones.map(({ id, ticks }) => [id, ticks ?? null]));

  expect(presentation.starts(new Map(), LEVELS).map(({ level }) => level)).toEqual([
    undefined,
    undefined,
    "tutorial",
    "mine",
  ]);
  expect(presentation.starts(progress, LEVELS).slice(3, 5)).toEqual([
    { level: "europa", label: "Europa: best 0:01.0", hint: "Go on from here, unranked." },
    { level: "rift", label: "Rift: The rift", hint: "Go on from here, unranked." },
  ]);
});

test.each([
  ["rogue", 5],
  ["classic", 2],
])("on %s, after a life lost on Mars, Europa starts with %i lives", (difficulty, lives) => {
  const model = start({ level: "mars", difficulty }, new Map([...LEVELS, ["mars", PITTED]]));
  runTill(model, () => model.state.phase === "dying", [press("right")]);
  runTill(model, () => model.state.phase === "play");
  runTill(model, () => model.state.phase === "card", [placeAt(model, 36, 4)]);
  expect(model.state).toMatchObject({ levelName: "europa", livesLost: 1, lives });
});

test.each([
  ["tutorial", "play", 1],
  ["mine", "lost", 0],
])("a fall on the last life of %s leads to %s", (level, phase, lives) => {
  const model = start({ level, difficulty: "inhuman" }, new Map([[level, PITTED]]));
  runTill(model, () => model.state.phase === "dying", [press("right")]);
  runTill(model, () => model.state.phase !== "dying");
  expect(model.state).toMatchObject({ phase, lives });
});
