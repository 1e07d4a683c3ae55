import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { BOSSES, moveOf, weakSpotOf } from "#games/side-scroll/model/bosses/fight";
import { BOSS_NAMES } from "#games/side-scroll/model/level";
import { ICICLE } from "#games/side-scroll/model/shots";
import { press, release, run, runUntil, typesOf } from "../../../play";
import { autopilotOn, feetOf, gameOn, levelOf, runTill } from "./course";

const arenaOf = (name) => ({ level: `serpent 8|checkpoint 7 4|boss 10 4 36 ${name}|portal 60 4` });
const aid = (on) => ({ type: "aid", aid: "invulnerable", on });

function fightWith(name) {
  const model = gameOn(arenaOf(name));
  runTill(model, () => model.state.boss !== null, [press("right")]);
  model.step([release("right")]);
  return model;
}

/** Debug placing would end the fight, so the test lifts the astronaut itself. */
function dropOn({ state }, { x, y }) {
  Object.assign(state.astronaut, { x, y: y - 12, vx: 0, vy: 2, safeTimer: 0 });
}

describe.each(BOSS_NAMES)("the %s", (name) => {
  test("shuts the gates, and the serpent waits outside", () => {
    const model = fightWith(name);
    run(model, seconds(8), [aid(true), press("left")]);
    expect(model.state.astronaut.x).toBe(10 * 16 + 6);
    run(model, seconds(8), [press("right")]);
    expect([model.state.astronaut.x, model.state.serpent.x]).toEqual([46 * 16 - 6, 7 * 16]);
  });

  test("hurts someone who only stands there", () => {
    expect(typesOf(run(fightWith(name), seconds(20)))).toContain("hurt");
  });

  test("hurts whoever stomps it before it is open", () => {
    const model = fightWith(name);
    dropOn(model, weakSpotOf(model.state.boss));
    expect(typesOf(run(model, 15))).toContain("hurt");
    expect(model.state.bossHealth).toBe(BOSSES[name].health);
  });

  test("can be beaten on bare ground, pays 500, and lets the astronaut go with a fair start", () => {
    const model = autopilotOn(levelOf(arenaOf(name)));
    const events = runTill(model, () => model.state.bossHealth === 0 && model.state.boss === null);
    expect(typesOf(events).filter((type) => type === "boss-hurt")).toHaveLength(BOSSES[name].health);
    expect(model.getStatus().score).toBe(500);
    expect(feetOf(model).x - model.state.serpent.x / 16).toBeGreaterThan(28);
  });
});

test("a boss keeps its wounds when the astronaut loses a life", () => {
  const model = fightWith("hopper");
  runTill(model, () => moveOf(model.state.boss).guard === "open");
  dropOn(model, weakSpotOf(model.state.boss));
  runUntil(model, "boss-hurt");

  runUntil(model, "respawn", seconds(120));
  expect(model.state.boss).toBeNull();
  runTill(model, () => model.state.boss !== null, [press("right")]);
  expect(model.state.bossHealth).toBe(2);
});

test("the warden opens only when its last rune is touched", () => {
  const model = fightWith("warden");
  expect(typesOf(run(model, seconds(20), [aid(true)]))).not.toContain("boss-opens");

  for (const rune of model.state.boss.runes) {
    dropOn(model, rune);
    runUntil(model, "rune", 30);
  }
  expect(runUntil(model, "boss-opens", seconds(2)).y).toBeGreaterThan(model.state.boss.arena.floor - 64);
});

test.each([
  ["hopper", "stone"],
  ["ram", "stone"],
  ["kraken", "icicle"],
])("the %s has a new attack once it is hurt: the %s", (name, shot) => {
  const firesIt = (stomps) => {
    const model = fightWith(name);
    const { shots } = model.state;
    model.state.bossHealth -= stomps;
    model.step([aid(true)]);

    return Array.from({ length: seconds(30) }).some(() => {
      model.step();
      return shots.count > 0 && shots.kindOf(shots.count - 1).sheet === `side-scroll/${shot}`;
    });
  };
  expect([firesIt(0), firesIt(1)]).toEqual([false, true]);
});

test.each([
  [2, 1],
  [1, 2],
])("with %i stomps to go, the ram charges %i times before it stalls", (health, charges) => {
  const model = fightWith("ram");
  model.state.bossHealth = health;
  const events = runTill(model, () => moveOf(model.state.boss).guard === "open", [aid(true)]);
  expect(typesOf(events).filter((type) => type === "boss-revs")).toHaveLength(charges);
});

test("the warden takes up a laser after its second stomp, and shows it for half a second first", () => {
  const lasersAt = (health) => {
    const model = fightWith("warden");
    model.state.bossHealth = health;
    return Array.from({ length: seconds(10) }, () => {
      model.step([aid(true)]);
      return moveOf(model.state.boss).laser;
    });
  };
  expect(lasersAt(3)).not.toContain("burning");

  const lasers = lasersAt(2);
  expect(lasers.indexOf("burning") - lasers.indexOf("warning")).toBeGreaterThanOrEqual(seconds(0.5));
});

test("an icicle gives half a second even to someone at the top of a geyser's throw", () => {
  const model = fightWith("kraken");
  const { shots, boss } = model.state;
  model.state.bossHealth = 2;
  runTill(model, () => boss.move === "shriek", [aid(true)]);
  run(model, seconds(0.5));

  const helmet = boss.arena.floor - 13 * 16 - 24;
  const icicles = [...shots.y.slice(0, shots.count)].filter((_, row) => shots.kindOf(row) === ICICLE);
  expect([icicles.length > 4, Math.max(...icicles) < helmet]).toEqual([true, true]);
});
