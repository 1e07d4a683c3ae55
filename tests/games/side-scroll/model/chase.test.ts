import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { bonusOf } from "#games/side-scroll/model/score";
import { press, release, run, runUntil, typesOf } from "../../../play";
import { feetOf, gameOn, levelOf, placeAt, runTill } from "./course";

/** Ground with a pit from column 30 to 50. */
const PIT = "15 2 0 0\n20 2 50 0";
const gapOf = ({ state }) => (state.astronaut.x - state.serpent.x) / 16;

describe("lives", () => {
  test("a pit costs a life, and the next starts whole at the last checkpoint with the serpent set back", () => {
    const model = gameOn({ ground: PIT, level: "serpent 6|checkpoint 12 4|checkpoint 20 4|toxin 25 4" });
    const events = runTill(model, () => model.getStatus().lives === 2, [press("right")]);
    expect(typesOf(events).filter((type) => type === "checkpoint")).toHaveLength(2);
    expect(typesOf(events).slice(-2)).toEqual(["splash", "life-lost"]);

    runUntil(model, "respawn");
    expect([feetOf(model), model.state.astronaut.health, gapOf(model)]).toEqual([{ x: 20.5, y: 4 }, 100, 30]);
  });

  test("a checkpoint lights for someone who passes high above it", () => {
    const model = gameOn({ float: "10 0.5 0 14", level: "start 5 15|checkpoint 12 4" });
    expect(typesOf(run(model, 90, [press("right")]))).toContain("checkpoint");
  });

  test("every hundredth crystal is an extra life", () => {
    const model = gameOn({
      ground: "150 2 0 0",
      level: "crystals 10 4 40|crystals 90 4 40|crystals 170 4 40",
    });
    runTill(model, () => model.getStatus().lives > 3, [press("right")]);
    expect(model.getStatus()).toMatchObject({ score: 1000, lives: 4 });

    runTill(model, () => model.state.phase === "leaving");
    expect([model.state.crystalsHere, model.state.level.crystalCount, model.getStatus().lives]).toEqual([
      120, 120, 4,
    ]);
  });

  test("losing the third life loses the game", () => {
    const model = gameOn({ ground: PIT });
    runTill(model, () => model.checkWinner() !== null, [press("right")]);
    expect([model.checkWinner(), model.getStatus().livesLost]).toEqual(["enemy", 3]);
  });
});

describe("the serpent", () => {
  test("is heard, then roars, then swallows whoever stands still, shield or not", () => {
    const model = gameOn({ level: "serpent 5|shield 5 4" });
    const events = runTill(model, () => model.getStatus().lives === 2);
    expect(typesOf(events)).toContain("serpent-near");
    expect(events.slice(-2)).toMatchObject([
      { type: "serpent-roar" },
      { type: "life-lost", text: "Swallowed" },
    ]);
    expect(model.state.astronaut.effects.shield).toBeGreaterThan(0);
  });

  test("comes sooner at each difficulty", () => {
    const times = ["rogue", "classic", "master", "inhuman"].map((difficulty) => {
      const model = gameOn({ level: "serpent 4" }, { difficulty });
      runUntil(model, "life-lost");
      return model.state.tick;
    });
    expect(times).toEqual([...new Set(times)].sort((a, b) => b - a));
  });

  test("shows itself even to a runner that it never catches", () => {
    const model = gameOn({ level: "serpent 3|start 40 4" });
    model.step([press("right")]);
    const snouts = Array.from({ length: seconds(12) }, () => {
      model.step();
      const { sprites, camera } = model.getSprites();
      return sprites.find(({ sheet }) => sheet === "serpent/head").x - camera.x;
    });
    expect(Math.max(...snouts.slice(seconds(5)))).toBeGreaterThan(30);
    expect([gapOf(model) > 24, model.getStatus().lives]).toEqual([true, 3]);
  });

  test("in a frenzy it surges to a runner's heels but no nearer, and afterwards falls back", () => {
    const model = gameOn({ level: "serpent 4|frenzy 20 80" });
    const events = runTill(model, () => feetOf(model).x > 80, [press("right")]);
    expect(typesOf(events).filter((type) => type === "frenzy")).toHaveLength(1);
    expect(gapOf(model)).toBeCloseTo(11);

    run(model, seconds(4));
    expect([gapOf(model) > 20, model.getStatus().lives]).toEqual([true, 3]);
  });

  test.each([
    ["rogue", 3],
    ["inhuman", 1.5],
  ])("on %s a frenzy leaves more than %d s to whoever stops", (difficulty, grace) => {
    const model = gameOn({ level: "serpent 4|frenzy 20 150" }, { difficulty });
    runTill(model, () => feetOf(model).x > 80, [press("right")]);
    expect(typesOf(run(model, seconds(grace), [release("right")]))).not.toContain("life-lost");
    expect(typesOf(run(model, seconds(1)))).toContain("life-lost");
  });

  test("stays where it is for the designer's aid", () => {
    const model = gameOn({ level: "serpent 10" });
    model.step([{ type: "aid", aid: "chaserStopped", on: true }]);
    const gap = gapOf(model);
    run(model, 600);
    expect(gapOf(model)).toBe(gap);
  });
});

describe("the score", () => {
  test("the bonus starts at 1000, and loses 1 a second and 7 a health point, which healing refunds", () => {
    const model = gameOn({ level: "toxin 8 4|health 60 4|health 62 4" });
    expect(bonusOf(model.state)).toBe(1000);
    run(model, seconds(5), [press("right")]);
    expect(bonusOf(model.state)).toBe(1000 - 5 - 140);
    run(model, seconds(5));
    expect(bonusOf(model.state)).toBe(1000 - 10);
  });

  test("respawning refunds nothing, and the bonus never goes below 0", () => {
    const model = gameOn({ ground: PIT });
    model.step([press("right")]);
    runUntil(model, "respawn");
    expect(bonusOf(model.state)).toBe(1000 - 700 - Math.floor(model.state.clock / 60));
    runUntil(model, "respawn");
    expect(bonusOf(model.state)).toBe(0);
  });

  test("the bonus is banked at the portal, and the astronaut dives through before the serpent", () => {
    const model = gameOn({ level: "serpent 3|portal 25 4|relic 9 4" });
    const events = runTill(model, () => model.checkWinner() === 0, [press("right")]);
    expect(model.getStatus().score).toBe(250 + 998);
    expect(events.filter(({ type }) => type === "dive").map(({ amount }) => amount)).toEqual([undefined, 1]);
  });

  test("collectables, helmets and enemies pay once in a run, though enemies and buffs come back", () => {
    const model = gameOn({ ground: PIT, level: "shield 6 4|crystals 8 4 3|robot 16 4 0|life 20 4" });
    const life = () => typesOf(runTill(model, () => model.state.phase === "dying", [press("right")]));
    life();
    expect(model.getStatus()).toMatchObject({ score: 80, lives: 3 });

    runUntil(model, "respawn");
    expect(life()).toContain("stomp");
    expect(model.getStatus()).toMatchObject({ score: 80, lives: 2 });
  });
});

describe("editing a level in mid-game", () => {
  const reload = (model, texts) => model.reload(new Map([["own", levelOf(texts)]]));

  test("keeps position, health and checkpoint, even if the map grows taller", () => {
    const level = "checkpoint 8 4|toxin 10 4";
    const model = gameOn({ ground: PIT, level });
    run(model, 80, [press("right")]);
    run(model, 20, [release("right")]);
    const feet = feetOf(model);

    reload(model, { ground: PIT, level: `${level}|size 90 60` });
    run(model, 5);
    expect([feetOf(model), model.state.astronaut.health]).toEqual([feet, 80]);

    model.step([press("right")]);
    runUntil(model, "respawn");
    expect(feetOf(model)).toEqual({ x: 8.5, y: 4 });
  });

  test("moves the astronaut to the nearest free spot if now inside rock", () => {
    const model = gameOn();
    model.step([placeAt(model, 20, 4)]);
    reload(model, { ground: "100 2 0 0\n5 5 19 0" });
    expect(feetOf(model)).toEqual({ x: 18.5, y: 4 });
  });

  test("the debug view names tiles as the files count them", () => {
    const model = gameOn();
    const { x, y } = placeAt(model, 7, 4);
    const { placeName } = model.mode.inspect(model.state);
    expect([placeName({ x, y: y - 1 }), placeName({ x, y })]).toEqual(["tile 7 4", "tile 7 3"]);
  });
});

test("the serpent arrives once in a level, and never in a trial", () => {
  const arrivals = (options) => {
    const model = gameOn({ level: "serpent 1" }, { options });
    return run(model, seconds(9)).filter(({ type }) => type === "serpent-arrives").length;
  };
  expect([arrivals({ variant: "journey" }), arrivals({ variant: "trial" })]).toEqual([1, 0]);
});

test("behind the ship the Rift burns the whole serpent, while the clock stands still", () => {
  const model = gameOn({ level: "serpent 3|portal 60 4 spaceship" });
  runTill(model, () => model.state.phase === "leaving", [placeAt(model, 60, 4)]);
  const { clock, score } = model.state;
  const parts = () =>
    model.getSprites().sprites.filter(({ sheet }) => /^serpent\/(head|segment)/.test(sheet));
  const before = parts().length;
  const types = runTill(model, () => model.checkWinner() === 0).map(({ type }) => type);

  expect(types.filter((type) => type === "serpent-burns" || type === "serpent-slain")).toHaveLength(before);
  expect([types.at(-1), parts(), model.state.clock, model.state.score]).toEqual([
    "serpent-slain",
    [],
    clock,
    score,
  ]);
});
