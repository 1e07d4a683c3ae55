import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { GameplayModel } from "#engine/model/gameplay-model";
import { History } from "#engine/model/history";
import { seconds } from "#engine/model/units";
import { bulletHell } from "#games/bullet-hell/game";
import { DEAL_TICKS } from "#games/bullet-hell/model/card-hand";
import { FORK_CARDS } from "#games/bullet-hell/model/route/fork";
import { legsOf, routeSoFar } from "#games/bullet-hell/model/route/route";
import { RUSH_ORDER } from "#games/bullet-hell/model/route/rush";
import { sealsNeeded } from "#games/bullet-hell/model/route/seals";
import { presentation } from "#games/bullet-hell/presentation";
import { autopilotGame, countOf, INVULNERABLE, newGame, run, runUntil, tap } from "../../../play";
import { beatBoss, sectors, shootShip, stick } from "./runs";

const open = (name, more = "") => `name ${name}\nsize 4 4\nquota 0\nenemy dart 1\n${more}`;
/** The levels s0 to s3, in two pairs. */
const PAIRS = sectors(
  open("A"),
  open("B", "pair s0\nboss foundry"),
  open("C", "boss medusa\nseals 4"),
  open("D", "pair s2\nboss moth\nseals 4"),
);
const RUSH = { options: { variant: "rush" } };

const namesOf = (levels) => legsOf(levels).map((leg) => leg.map(([name]) => name).join("+"));
const clearedIn = (model) => model.mode.getCounts(model.state).cleared;
const mapOf = ({ state }) => JSON.stringify([state.space, state.hunt.plan.gate]);

function atFork(flawless = 0, changes = {}) {
  const model = newGame(bulletHell, changes, PAIRS);
  beatBoss(model, flawless);
  return model;
}

function atFinale() {
  const model = atFork(4);
  run(model, 1, tap("card-2"));
  beatBoss(model);
  return model;
}

/** As after an update: only the last stage start is kept. */
function continued({ history }, edit = (carried) => carried) {
  const last = history.stageStarts.at(-1);
  const beginning = { ...history.beginning, origin: { ...last, carried: edit(last.carried) } };
  return new GameplayModel(beginning.mode, beginning.setup, beginning.levels, new History(beginning));
}

describe("pairs", () => {
  test("the game's six sectors make three, each with a sky, a hazard, an enemy and a boss of its own", () => {
    const tables = [...levelsOf(bulletHell).values()];
    const hasOwnEnemy = (table) =>
      tables.every(
        (other) => other === table || other.mix.every(({ enemy }) => enemy !== table.mix[0].enemy),
      );

    expect(namesOf(levelsOf(bulletHell))).toEqual([
      "sector-1+sector-1b",
      "sector-2+sector-2b",
      "sector-3+sector-3b",
    ]);
    for (const key of ["backdrop", "hazard", "boss"])
      expect(new Set(tables.map((table) => table[key])).size).toBe(6);
    expect(tables.every(hasOwnEnemy)).toBe(true);
  });

  test.each([
    ["no pair", ["", "", ""], ["s0", "s1", "s2"]],
    ["a later partner", ["pair S2", "", ""], ["s1", "s2+s0"]],
    ["a missing partner", ["pair gone", "", ""], ["s0", "s1", "s2"]],
    ["itself", ["pair s0", "", ""], ["s0", "s1", "s2"]],
    ["each other", ["pair s1", "pair s0", ""], ["s0", "s1", "s2"]],
    ["one partner twice", ["", "pair s0", "pair s0"], ["s0+s1", "s2"]],
  ])("no sector is lost when files name %s", (_what, lines, legs) => {
    expect(namesOf(sectors(...lines.map((line) => open("X", line))))).toEqual(legs);
  });

  test("a sector has one map by any route, and its partner another", () => {
    const maps = [null, "s1"].map((level) => {
      const model = atFork(0, { level });
      run(model, 1, tap("card-2"));
      return mapOf(model);
    });
    const direct = (level) => mapOf(newGame(bulletHell, { level }, PAIRS));
    expect(maps).toEqual([direct("s3"), direct("s3")]);
    expect(direct("s2")).not.toBe(direct("s3"));
  });
});

describe("a fork", () => {
  test("stops the clock, and takes no fire, bomb or early Enter for a choice", () => {
    const model = atFork();
    const { waitedTicks } = model.state;
    run(model, 100, [
      ...tap("confirm"),
      ...tap("fire"),
      ...tap("bomb"),
      ...tap("teleport"),
      ...tap("card-3"),
    ]);
    expect([
      model.mode.isWaiting(model.state),
      model.state.waitedTicks - waitedTicks,
      clearedIn(model),
    ]).toEqual([true, 100, 1]);
  });

  const middle = { x: FORK_CARDS[1].x + 50, y: FORK_CARDS[1].y + 50 };
  test.each([
    ["Enter alone", [], "C"],
    ["a key", tap("right"), "D"],
    ["a stick", [stick("move", 1, 0)], "D"],
    ["the mouse", [{ type: "point", seat: 0, ...middle }], "D"],
  ])("is worked by %s", (_how, actions, name) => {
    const model = atFork();
    run(model, DEAL_TICKS, actions);
    run(model, 1, tap("confirm"));
    expect(routeSoFar(model.state)).toEqual(["A", name]);
  });

  test("takes a tap on a card once the cards lie still", () => {
    const model = atFork();
    const controlAt = () => model.mode.controlAt(model.state, middle);
    expect([controlAt(), run(model, DEAL_TICKS) && controlAt()]).toEqual([undefined, "card-2"]);
  });

  test("outlasts a reload, which keeps the way already taken", () => {
    const model = atFork(0, { level: "s1" });
    model.reload(PAIRS);
    run(model, 1, tap("card-1"));
    expect(routeSoFar(model.state)).toEqual(["B", "C"]);
  });
});

describe("the side gate", () => {
  const throughSideGate = (card) => {
    const model = newGame(bulletHell, {}, PAIRS);
    run(model, 2, [{ type: "place", ...model.state.hunt.sideGate }]);
    run(model, 2, tap(card));
    return model.state;
  };

  test("leads to the other first sector, or back out, and only once", () => {
    const [stayed, left] = ["card-1", "card-2"].map(throughSideGate);
    expect([stayed, left].map(routeSoFar)).toEqual([["A"], ["B"]]);
    expect([stayed.hunt.sideGate, left.hunt.sideGate, stayed.route.fork]).toEqual([null, null, null]);
  });

  test("shuts at the first kill, or in time, and is not there when a level was asked for", () => {
    const [hunting, idle] = [0, 1].map(() => newGame(bulletHell, {}, PAIRS));
    hunting.state.hunt.kills = 1;
    runUntil(hunting, "side-gate-shut", 1);
    run(idle, seconds(14), [INVULNERABLE]);
    runUntil(idle, "side-gate-shut", seconds(1));
    expect(newGame(bulletHell, { level: "s0" }, PAIRS).state.hunt.sideGate).toBeNull();
  });

  test("the autopilot flies to it if it is told to, and a seek retraces the way", () => {
    const model = autopilotGame(bulletHell, { options: { route: "b" } });
    run(model, seconds(6));
    expect(routeSoFar(model.state)).toEqual(["The Breaker's Yard"]);
    expect(model.seek(model.state.tick).hash()).toBe(model.hash());
  });
});

describe("the last boss", () => {
  test("is woken by enough flawless attacks, and the win waits for it", () => {
    const model = atFinale();
    expect([model.state.fight.boss.name, model.decidedWinner(), clearedIn(model)]).toEqual([
      "eidolon",
      null,
      2,
    ]);

    beatBoss(model);
    expect(presentation.result(model.state).headline).toBe("Eidolon is beaten");
    expect([model.checkWinner(), clearedIn(model), routeSoFar(model.state)]).toEqual([
      0,
      2,
      ["A", "D", "Eidolon"],
    ]);
  });

  test("cannot take the win away", () => {
    const model = atFinale();
    model.state.ship.hull = 1;
    while (model.state.ship.hull > 0) shootShip(model);
    expect([model.decidedWinner(), presentation.result(model.state).headline]).toEqual([
      0,
      "Won, but Eidolon still stands",
    ]);
  });

  test("the player is told once, as soon as it is out of reach, and wins without it", () => {
    const model = atFork();
    run(model, 1, tap("card-1"));
    const told = beatBoss(model).filter(({ type }) => type === "attack-broken" || type.startsWith("seals"));
    expect(told.map(({ type }) => type === "seals-missed")).toEqual([
      false,
      false,
      false,
      true,
      false,
      false,
      false,
    ]);
    expect([model.checkWinner(), model.state.route.isFinale]).toEqual([0, false]);
  });

  test("the player is told once when it is won", () => {
    expect(countOf(beatBoss(newGame(bulletHell, {}, PAIRS), 6), "seals-won")).toBe(1);
  });

  test("a late start needs its share of the seals, and Practice, a rush and a single level have none", () => {
    const needs = [
      {},
      { level: "sector-2b" },
      { level: "sector-3" },
      { level: "bloom" },
      RUSH,
      { options: { singleLevel: true } },
    ];
    expect(needs.map((changes) => sealsNeeded(newGame(bulletHell, changes).state))).toEqual([
      9, 6, 3, 0, 0, 0,
    ]);
  });
});

describe("a boss rush", () => {
  /** Takes the first card of each offer until the next boss comes, and returns how many it took. */
  function takeUpgrades(model) {
    const { level } = model.state.ship;
    while (!model.state.fight) model.step(model.state.choice ? tap("card-1") : []);
    return model.state.ship.level - level;
  }

  test("has all seven bosses, with three upgrades before the first and two before each of the others", () => {
    const model = newGame(bulletHell, RUSH);
    const met = [];
    while (model.checkWinner() === null) {
      met.push([takeUpgrades(model), model.state.fight.boss.name]);
      beatBoss(model);
    }

    expect(met).toEqual(RUSH_ORDER.map((name, index) => [index === 0 ? 3 : 2, name]));
    expect([clearedIn(model), model.state.unranked]).toEqual([7, null]);
    expect(model.state.milestones.filter(({ id }) => id.startsWith("sector"))).toEqual([]);
  });

  test("continues before the boss that it had come to, with its upgrades still to choose", () => {
    const model = newGame(bulletHell, RUSH);
    takeUpgrades(model);
    beatBoss(model);
    const again = continued(model);
    expect([takeUpgrades(again), again.state.fight.boss.name]).toEqual([2, "foundry"]);
  });

  test("has tables of its own, and the old ones keep their ids", () => {
    const ids = ["rogue", "classic", "master", "inhuman"];
    expect(presentation.presets.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...ids, ...ids.map((id) => `rush-${id}`)]),
    );
  });
});

describe("a run continues from its stage start", () => {
  test("at a fork", () => {
    const { state } = continued(atFork(0, { level: "s1" }));
    expect([state.route.fork !== null, routeSoFar(state)]).toEqual([true, ["B"]]);
  });

  test("before the last boss", () => {
    const { state } = continued(atFinale());
    expect([routeSoFar(state), state.route.seals]).toEqual([["A", "D", "Eidolon"], "won"]);
  });

  test("that was saved before there were routes", () => {
    const model = newGame(bulletHell);
    const { state } = continued(model, ({ attack, build, grazes, record }) => ({
      sector: { name: "sector-3", index: 2 },
      ...{ attack, build, grazes, record },
    }));
    expect([routeSoFar(state), state.route.seals]).toEqual([
      ["The Shallows", "Cinder Reef", "The Long Dusk"],
      "missed",
    ]);
  });
});
