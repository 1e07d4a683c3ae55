import { expect, test } from "vitest";
import { restartStage } from "#engine/model/saved-run";
import { sideScroll } from "#games/side-scroll/game";
import { presentation } from "#games/side-scroll/presentation";
import { newGame, press, run, tap } from "../../../play";
import { levelOf, placeAt, runTill } from "./course";

/** A checkpoint in column 8, a pit from 12 to 40, and the portal in 50. */
const LEVEL = levelOf({
  ground: "6 2 0 0\n10 2 40 0",
  level: "checkpoint 8 4|portal 50 4|relic 44 4|life 42 4",
});
const NAMES = ["tutorial", "lunar-1", "lunar-3", "lunar", "lunar-b", "mars-1", "mars", "rift"];
const LEVELS = new Map(NAMES.map((name) => [name, LEVEL]));

const journey = (level, options = {}) =>
  newGame(sideScroll, { level, difficulty: "inhuman", options: { variant: "journey", ...options } }, LEVELS);

/** Plays to the end, and returns the cards on the way. */
function finish(model) {
  const { state } = model;
  const cards = [];
  while (model.checkWinner() === null) {
    if (state.phase === "card") cards.push(state.card);
    model.step(state.phase === "play" ? [placeAt(model, 50, 4)] : tap("skip"));
  }
  return cards;
}

test("on the journey a death is counted, costs no life, and is over within a second", () => {
  const model = journey("lunar-3");
  const { state } = model;

  for (const deaths of [1, 2, 3]) {
    runTill(model, () => state.phase === "dying", [press("right")]);
    const diedAt = state.tick;
    runTill(model, () => state.phase === "play");

    expect(state.tick - diedAt).toBeLessThan(60);
    expect([state.livesLost, state.astronaut.x, model.decidedWinner()]).toEqual([deaths, 8.5 * 16, null]);
  }
});

test("where there are no lives, a helmet heals", () => {
  const model = journey("lunar-3");
  model.state.astronaut.health = 30;
  run(model, 3, [placeAt(model, 42, 4)]);
  expect([model.state.astronaut.health, model.state.lives]).toEqual([100, 1]);
});

test.each([
  ["tutorial", [], "lunar-1"],
  [null, ["intro"], "lunar-3"],
  ["lunar-3", [], "lunar"],
  ["lunar", [], "mars-1"],
  ["lunar-b", [], undefined],
  ["mars-1", ["to-mars"], "mars"],
  ["rift", ["to-rift", "outro"], undefined],
])("the journey's level %s shows the cards %j, and opens and offers %s", (level, cards, next) => {
  const model = journey(level);
  const { state } = model;

  expect(finish(model)).toEqual(cards);
  expect(state.milestones).toEqual([
    { id: level ?? "lunar-1", ticks: state.clock },
    ...(next ? [{ id: next }] : []),
  ]);
  expect(presentation.result(state).sequel?.level).toBe(next);
  expect(presentation.returnsTo(state).label).toBe("Star map");
});

test("a level that was cleared before has no card, and a relic that was found before is faint", () => {
  const alphaOfRelic = (options) => {
    const model = journey("mars-1", { wasCleared: true, ...options });
    run(model, 1, [placeAt(model, 47, 4)]);
    return model.getSprites().sprites.find(({ sheet }) => sheet === "side-scroll/relic").alpha;
  };
  expect([alphaOfRelic({}), alphaOfRelic({ relicsKept: 1 })]).toEqual([undefined, 0.4]);
});

test("a lost full run goes on from its checkpoint, and stays unranked even from its stage start", () => {
  const model = newGame(sideScroll, { difficulty: "master" }, LEVELS);
  const { state, mode, history } = model;
  runTill(model, () => model.checkWinner() === "enemy", [...tap("skip"), press("right")]);
  expect(state.unranked).toBeNull();

  model.step([{ type: "go-on" }]);
  expect(model.decidedWinner()).toBeNull();
  expect(state).toMatchObject({
    lives: 2,
    livesLost: 2,
    unranked: expect.any(String),
    checkpoint: { x: 8.5 * 16 },
  });

  const restarted = restartStage(mode, state.setup, LEVELS, history.stageStarts.at(-1));
  expect(restarted.state).toMatchObject({ lives: 2, unranked: state.unranked });
});

test("a death on the journey counts down no lives", () => {
  const model = journey("lunar-3");
  const events = runTill(model, () => model.state.phase === "dying", [press("right")]);
  expect(events.filter(({ type }) => type === "life-lost").map(({ amount }) => amount)).toEqual([undefined]);
});

test("a result says what is next within reach", () => {
  const outlook = (model, found = 0) =>
    presentation.result(model.state).outlook({
      best: (id) => Number(id.startsWith("relic/lunar-") && Number(id.at(-1)) < found),
      hasTimed: () => false,
      count: () => 2,
    });
  const trial = journey("lunar-3", { variant: "trial", par: 600 });
  trial.state.clock = 690;

  expect(outlook(journey("lunar-3"), 1)).toBe("The Moon B-side opens with 6 more relics.");
  expect(outlook(journey("lunar-3"), 3)).toBe("The Moon B-side is open!");
  expect(outlook(journey("rift"), 1)).toBe("Home, with 4 of 61 relics and 42 deaths on the way.");
  expect(outlook(trial)).toBe("Save 0:01.50 to win gold.");
});
