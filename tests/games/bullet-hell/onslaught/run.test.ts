import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { continueRun, RunSaver, restartStage } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { bulletHell } from "#games/bullet-hell/game";
import { BOSSES } from "#games/bullet-hell/model/bosses";
import { isInView } from "#games/bullet-hell/model/camera";
import { FORMATIONS } from "#games/bullet-hell/model/onslaught/formations";
import { MINUTE, WINNING_CLOCK } from "#games/bullet-hell/model/onslaught/onslaught";
import { MOST_CORES } from "#games/bullet-hell/model/onslaught/stardust";
import { presentation } from "#games/bullet-hell/presentation";
import { autopilotGame, countOf, newGame, ofType, run, runUntil, typesOf } from "../../../play";
import { emptyField, fieldAt, onslaughtSetup } from "./fields";

const bodiesIn = ({ horde }) => Array.from({ length: horde.count }, (_, row) => horde.circleOf(row));

test.each(["elite", "pack", "pincer", "wall", "ring"])(
  "a surge's %s comes on from off the screen",
  (formation) => {
    for (let bearing = 0; bearing < 6.3; bearing += 0.4) {
      const { state } = emptyField();
      state.onslaught.clock = 14 * MINUTE;
      FORMATIONS[formation](state, state.onslaught, formation === "elite" ? "bombard" : "gnat", bearing);

      expect(state.onslaught.horde.count).toBeGreaterThan(0);
      expect(bodiesIn(state.onslaught).filter((body) => isInView(state, body, body.radius))).toEqual([]);
    }
  },
);

test("locusts keep to their lane, which shows for two seconds before they reach the ship", () => {
  const model = emptyField();
  const { onslaught, ship } = model.state;
  const { y } = ship;
  FORMATIONS.stampede(model.state, onslaught, "locust", 0);

  expect(typesOf(run(model, seconds(2.5)))).not.toContain("shield-lost");
  expect(Math.max(...bodiesIn(onslaught).map((body) => Math.abs(body.y - y) + body.radius))).toBeLessThan(43);
  expect(typesOf(run(model, seconds(1)))).toContain("shield-lost");
});

test("at the third minute a boss makes two attacks in its arena, and leaves a core, a slot and a whole hull", () => {
  const model = fieldAt(3);
  const { state } = model;
  const { slots } = state.ship;
  state.ship.hull = 1;

  runUntil(model, "boss-entered");
  expect([BOSSES[state.fight.boss.name].tier, state.fight.attacks.length]).toEqual([1, 2]);
  while (state.fight) {
    state.fight.boss.health = 0;
    model.step();
  }
  expect([state.onslaught.cores, state.ship.slots, state.ship.hull]).toEqual([1, slots + 1, 3]);
  expect(model.decidedWinner()).toBeNull();
  run(model, seconds(2));
  expect(state.onslaught.horde.count).toBeGreaterThan(10);
});

test("a seed gives the same boss and attacks however the run was played", () => {
  const attacksOf = (seed, draws) => {
    const model = fieldAt(3, { seed });
    for (let draw = 0; draw < draws; draw++) model.state.random.below(2);
    runUntil(model, "boss-entered");
    return model.state.fight.attacks.map(({ id }) => id);
  };
  expect(attacksOf("1", 0)).toEqual(attacksOf("1", 7));
  expect(attacksOf("1", 0)).not.toEqual(attacksOf("2", 0));
});

test("the run is won at 15 minutes, and may go on", () => {
  const model = fieldAt(14);
  const { onslaught } = model.state;
  onslaught.clock = WINNING_CLOCK - seconds(2);

  runUntil(model, "onslaught-won");
  expect([onslaught.clock, model.decidedWinner()]).toEqual([WINNING_CLOCK, 0]);
  run(model, seconds(4));
  expect([model.checkWinner(), onslaught.horde.count]).toEqual([0, 0]);
  expect(presentation.result(model.state).headline).toBe("The horde is broken");

  model.step([{ type: "go-on" }]);
  runUntil(model, "boss-entered");
  expect(model.checkWinner()).toBeNull();
});

test("a massacre brings few events, and no level sooner than 20 seconds after the last", () => {
  const model = fieldAt(10, { difficulty: "rogue" });
  const { onslaught, record } = model.state;
  onslaught.cores = MOST_CORES;
  model.pilots.push(() => {
    onslaught.horde.extra.health.fill(0);
    return [];
  });

  const events = run(model, seconds(40));
  expect(record.kills).toBeGreaterThan(5000);
  expect(ofType(events, "horde-killed").reduce((sum, { amount }) => sum + amount, 0)).toBeGreaterThan(5000);
  expect(events.length).toBeLessThan(40 * 16);
  expect(countOf(events, "level-up")).toBe(1);
});

test("&stress=N keeps N enemies and 3N shots in view, unranked", () => {
  const model = newGame(bulletHell, onslaughtSetup({ options: { stress: 300 } }));
  run(model, seconds(20));

  expect(bodiesIn(model.state.onslaught).filter((body) => isInView(model.state, body))).toHaveLength(300);
  expect([bulletHell.mode.getCounts(model.state).enemies, model.getStatus().bullets]).toEqual([300, 900]);
  expect(model.state.unranked).toBe("Stress test");
});

test("a run continues and seeks exactly, and under new rules from the start of its minute", () => {
  const model = autopilotGame(bulletHell, onslaughtSetup({ difficulty: "rogue" }));
  const levels = levelsOf(bulletHell);
  run(model, seconds(75));
  const [tick, hash] = [model.state.tick, model.hash()];
  run(model, seconds(30));
  const saved = JSON.parse(JSON.stringify(new RunSaver(bulletHell, model).quickSave()));

  expect(model.state.onslaught.motes.count).toBeGreaterThan(0);
  expect(atOnce(continueRun(bulletHell, levels, saved)).model.hash()).toBe(model.hash());
  expect(model.seek(tick).hash()).toBe(hash);

  const start = saved.stageStarts.at(-1);
  const { onslaught, ship, score } = restartStage(bulletHell.mode, saved.setup, levels, start).state;
  expect([start.title, onslaught.clock, onslaught.cores, score]).toEqual([
    "Minute 2: Wasps",
    MINUTE,
    1,
    start.score,
  ]);
  expect(ship.level).toBeGreaterThan(2);
});
