import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { seconds } from "#engine/model/units";
import { distance } from "#engine/physics/vector";
import { perceive } from "#games/bullet-hell/bot/perception";
import { bulletHellPilot } from "#games/bullet-hell/bot/pilot";
import { bulletHell } from "#games/bullet-hell/game";
import { currentAt, middleOf } from "#games/bullet-hell/model/hazards/currents";
import { isSheltered } from "#games/bullet-hell/model/hazards/flares";
import { FLOE_SHAPES } from "#games/bullet-hell/model/hazards/floes";
import { fogAt, veilOf } from "#games/bullet-hell/model/hazards/fog";
import { layMine, MINE_BLAST } from "#games/bullet-hell/model/hazards/mines";
import { WELL_REACH } from "#games/bullet-hell/model/hazards/wells";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { QUID_HEIGHT } from "#games/bullet-hell/model/sector/sector-plan";
import { countOf, newGame, press, release, run, runUntil, tap } from "../../../play";
import {
  addAsteroid,
  addBullet,
  addDummy,
  addEnemy,
  beside,
  hitsIn,
  openSpace,
  pointBeside,
  stick,
} from "./runs";

const spaceWith = (hazard, changes = {}, more = "") =>
  openSpace(changes, `size 6 6\nhazard ${hazard}\nenemy dart 1\n${more}`);
const moveTo = (model, point) => run(model, 1, [{ type: "place", ...point }]);
const shootAt = (model, dx, dy) => [pointBeside(model, dx, dy), press("fire")];

function addWell(model, dx, dy) {
  const well = { ...beside(model, dx, dy), shape: { circles: [], reach: WELL_REACH }, whirl: 1 };
  model.state.space.wells.add(well);
  return well;
}

function addFloe(model, dx, dy, vx) {
  const [[sheet, shape]] = Object.entries(FLOE_SHAPES);
  const floe = { ...beside(model, dx, dy), vx, vy: 0, sheet, shape, rotation: 0, spin: 0 };
  model.state.space.solids.add(floe);
  return floe;
}

test.each([...levelsOf(bulletHell).keys()])(
  "in %s, nothing moves or hurts a ship that rests at the start",
  (level) => {
    for (const seed of ["1", "2", "3"]) {
      const model = newGame(bulletHell, { level, seed });
      const { player } = model.getStatus();
      expect(hitsIn(run(model, seconds(2)))).toBe(0);
      expect(distance(player, model.state.ship)).toBeLessThan(1);
    }
  },
);

describe("currents", () => {
  const inRiver = (border) => {
    const model = spaceWith("currents");
    const x = model.state.ship.x + (model.state.ship.x < 2000 ? 704 : -704);
    moveTo(model, { x, y: middleOf({ border, spacing: QUID_HEIGHT }, x) });
    return model;
  };

  test("carry a resting ship along their bends, and neighbours run opposite ways", () => {
    const drifts = [2, 3].map((border) => {
      const model = inRiver(border);
      const { ship } = model.state;
      const from = ship.x;
      run(model, seconds(1.5));
      expect(Math.abs(ship.y - middleOf({ border, spacing: QUID_HEIGHT }, ship.x))).toBeLessThan(8);
      return Math.round((ship.x - from) / 130);
    });
    expect(drifts).toEqual([1, -1]);
  });

  test("are slower than the slowest ship, which can fly up one", () => {
    const model = inRiver(2);
    const { ship, hunt } = model.state;
    ship.kind = "condor";
    run(model, 30, [stick("move", -1, 0)]);
    expect([Math.sign(currentAt(hunt.plan, ship).x), Math.sign(ship.vx)]).toEqual([1, -1]);
  });
});

describe("mines", () => {
  test("one blows up a ship that stops beside it, after more than half a second's warning", () => {
    const model = openSpace();
    layMine(model.state.space, beside(model, 25, 0));
    runUntil(model, "mine-lit", 1);
    expect(hitsIn(run(model, seconds(0.8)))).toBe(0);
    expect(hitsIn(run(model, seconds(0.2)))).toBe(1);
  });

  test.each(SHIP_NAMES)("the %s gets clear of one by flying straight on over it", (ship) => {
    const model = openSpace({ options: { ship } });
    layMine(model.state.space, beside(model, 90, 0));
    const events = run(model, seconds(2), [stick("move", 1, 0)]);
    expect([countOf(events, "mine-blown"), hitsIn(events)]).toEqual([1, 0]);
  });

  test("a shot sets off a chain, whose kills pay, and a mine out of reach is left", () => {
    const model = openSpace();
    const { space } = model.state;
    for (const dy of [0, -52, -104, MINE_BLAST + 20]) layMine(space, beside(model, 120, dy));
    addDummy(model, "urchin", 150, -140);

    run(model, 1, [pointBeside(model, 120, 0), ...tap("fire")]);
    const events = run(model, seconds(3));
    expect([countOf(events, "mine-blown"), space.mines.count, model.state.score]).toEqual([3, 1, 350]);
  });

  test("a pursuer trips one, but the sapper that laid it does not", () => {
    const model = openSpace();
    const sapper = addEnemy(model, "sapper", 115, 0);
    const mine = runUntil(model, "mine-laid");
    expect(countOf(run(model, 20), "mine-lit")).toBe(0);

    model.state.space.enemies.remove(sapper);
    addDummy(model, "dart", mine.x - model.state.ship.x, mine.y - model.state.ship.y);
    runUntil(model, "mine-lit", 3);
  });
});

describe("solar flares", () => {
  const warned = (prepare = () => {}) => {
    const model = spaceWith("flares");
    prepare(model);
    model.state.hunt.sun.quiet = 1e6;
    runUntil(model, "flare-warning", 1);
    return model;
  };

  test("hit a ship in the open once, after three seconds' warning", () => {
    const model = warned();
    expect(hitsIn(run(model, seconds(3)))).toBe(0);
    expect(hitsIn(run(model, seconds(3)))).toBe(1);
    expect(model.state.hunt.sun.flare).toBeNull();
  });

  test.each([
    ["behind a rock", -70, 0, 0],
    ["on its sunny side", 70, 0, 1],
    ["beside its shadow", -70, 60, 1],
    ["past its shadow's end", -170, 0, 1],
  ])("a ship %s is hit as it looks to be", (_where, dx, dy, hits) => {
    const model = warned((model) => addAsteroid(model, "boulder", dx, dy));
    expect(hitsIn(run(model, seconds(6)))).toBe(hits);
  });

  test("a teleport jumps the wall", () => {
    const model = warned();
    const { ship, hunt } = model.state;
    runUntil(model, "flare-broke");
    while (hunt.sun.flare.front < ship.x - 60) model.step();
    expect(hitsIn(run(model, seconds(2), [pointBeside(model, -120, 0), ...tap("teleport")]))).toBe(0);
  });

  test("scorch a pursuer in the open, but not a mortar", () => {
    const model = warned();
    const enemies = [addDummy(model, "urchin", 0, 90), addDummy(model, "mortar", -190, 0)];
    run(model, seconds(6));
    expect(enemies.map(({ health }) => health)).toEqual([9, 10]);
  });

  test("wait for a relay race to end", () => {
    const model = spaceWith("flares", {}, "sites relay");
    Object.assign(model.state.hunt.plan.sites[0], { lit: 1, timer: 1e6 });
    expect(countOf(run(model, seconds(16)), "flare-warning")).toBe(0);
  });

  test("the autopilot takes shelter", () => {
    const model = warned((model) => addAsteroid(model, "boulder", 40, 110));
    model.pilots.push(bulletHellPilot());
    const { space, hunt, ship } = model.state;
    runUntil(model, "flare-broke");
    expect(isSheltered(space, hunt.sun.flare, ship)).toBe(true);
    expect(hitsIn(run(model, seconds(1.5)))).toBe(0);
  });
});

describe("fog", () => {
  /** The ship is in the thick of a bank, and so is the spot 150 px to its right. */
  const inBank = () => {
    const model = spaceWith("fog");
    const { hunt } = model.state;
    const isThick = (x) =>
      [-30, 0, 30, 120, 150, 180].every((dx) => fogAt(hunt, { x: x + dx, y: 1000 }) === 1);
    const x = Array.from({ length: 300 }, (_, step) => 400 + 10 * step).find(isThick);
    moveTo(model, { x, y: 1000 });
    run(model, 60);
    return model;
  };

  test("hides a far enemy from the player and from the autopilot, but not a near one, and never a bullet", () => {
    const model = inBank();
    const [far, near] = [addDummy(model, "dart", 150, 0), addDummy(model, "dart", 30, 0)];
    addBullet(model, 150, 0, -1, 0);
    const seen = perceive(model.state);

    expect([far, near].map((enemy) => veilOf(model.state, enemy))).toEqual([1, 0]);
    expect([seen.targets.length, seen.hazards.length]).toEqual([1, 2]);
  });

  test("an enemy shows as it winds up to attack", () => {
    const model = inBank();
    expect(veilOf(model.state, Object.assign(addDummy(model, "dart", 150, 0), { phase: "wind-up" }))).toBe(0);
  });

  test("shakes off a pursuer, but not one that has been hurt", () => {
    const model = inBank();
    const [lost, hurt] = [150, -150].map((dx) =>
      Object.assign(addDummy(model, "weaver", dx, 0), { isAlert: true }),
    );
    hurt.health--;
    model.step();
    expect([lost.isAlert, hurt.isAlert]).toEqual([false, true]);
  });

  test("never lies on the gate or a site", () => {
    for (const seed of ["1", "2", "3"]) {
      const { hunt } = newGame(bulletHell, { level: "sector-2b", seed }).state;
      expect([hunt.plan.gate, ...hunt.plan.sites].filter((place) => fogAt(hunt, place) > 0)).toEqual([]);
    }
  });
});

describe("drifting ice", () => {
  test("a floe that is shot crushes the enemy behind it, but one adrift does no harm", () => {
    const healths = [true, false].map((shoots) => {
      const model = spaceWith("ice");
      model.state.hunt.age = 0;
      const enemy = addDummy(model, "urchin", 150, 0);
      addFloe(model, 60, 0, 0.5);
      run(model, 24, shoots ? shootAt(model, 60, 0) : []);
      run(model, seconds(2.5), [release("fire")]);
      return enemy.health;
    });
    expect(healths).toEqual([0, 14]);
  });

  test("a floe bounces off the ship, and so never pins it to a rock", () => {
    const model = spaceWith("ice");
    const { player } = model.getStatus();
    addAsteroid(model, "boulder", -56, 0);
    const floe = addFloe(model, 50, 0, -0.5);
    expect(hitsIn(run(model, seconds(2)))).toBe(0);
    expect(floe.vx).toBeGreaterThan(0);
    expect(distance(player, model.state.ship)).toBeLessThan(2);
  });
});

describe("gravity wells", () => {
  test("one drags a resting ship into its core", () => {
    const model = spaceWith("wells");
    addWell(model, 120, 0);
    expect(hitsIn(run(model, seconds(2.5)))).toBe(1);
  });

  test.each(SHIP_NAMES)("the %s can fly out from the very edge of the core", (ship) => {
    const model = spaceWith("wells", { options: { ship } });
    const well = addWell(model, 22, 0);
    expect(hitsIn(run(model, seconds(3), [stick("move", -1, 0)]))).toBe(0);
    expect(distance(well, model.state.ship)).toBeGreaterThan(WELL_REACH);
  });

  test("shots of both sides bend towards it at their own speed, and the core swallows them", () => {
    const model = spaceWith("wells");
    const { bullets, shots } = model.state;
    addWell(model, 200, 60);
    addBullet(model, 100, 0, 2, 0);
    addBullet(model, 200, 90, 0, -2);
    run(model, 24, [pointBeside(model, 100, 0), ...tap("fire")]);

    expect(bullets.count).toBe(1);
    expect(Math.hypot(bullets.vx[0], bullets.vy[0])).toBeCloseTo(2, 3);
    expect(Math.min(bullets.vy[0], shots.vy[0])).toBeGreaterThan(0.2);
  });

  test("a slow pursuer falls in, and the kill pays", () => {
    const model = spaceWith("wells");
    addWell(model, 200, 0);
    addDummy(model, "urchin", 260, 0);
    runUntil(model, "well-fed", seconds(4));
    expect(model.state.score).toBe(350);
  });
});

describe("the sectors' own enemies", () => {
  test("a mortar's shell flies over rock to its mark, and misses a ship that has left it", () => {
    const hits = [0, 1].map((way) => {
      const model = openSpace();
      addAsteroid(model, "boulder", 90, 0);
      Object.assign(addEnemy(model, "mortar", 190, 0), { timer: 0 });
      runUntil(model, "shell-lobbed");
      return hitsIn(run(model, seconds(1.2), [stick("move", 0, way)]));
    });
    expect(hits).toEqual([1, 0]);
  });

  test("a glazier's cage hangs still, with a door on the far side", () => {
    const model = openSpace();
    Object.assign(addEnemy(model, "glazier", 175, 0), { timer: 0 });
    runUntil(model, "enemy-shot");
    const { bullets, ship } = model.state;
    const across = Array.from({ length: bullets.count }, (_, row) => bullets.x[row] - ship.x);

    expect([Math.max(...across) > 70, Math.min(...across) > -62]).toEqual([true, true]);
    expect(hitsIn(run(model, seconds(2.5), [stick("move", -0.75, 0)]))).toBe(0);
  });

  test("a tug hauls the ship in, until a rock comes between", () => {
    const model = openSpace();
    const { ship } = model.state;
    const tug = Object.assign(addEnemy(model, "tug", 165, 0), { timer: 0 });
    runUntil(model, "enemy-haul");
    run(model, 20);
    expect(ship.vx).toBeGreaterThan(1);

    addAsteroid(model, "boulder", (tug.x - ship.x) / 2, (tug.y - ship.y) / 2);
    run(model, 20);
    expect(ship.vx).toBeCloseTo(0, 1);
  });

  test("a stalker is unseen while it hunts, and shows for over half a second before it fires", () => {
    const model = openSpace();
    const stalker = Object.assign(addEnemy(model, "stalker", 150, 0), { timer: 10 });
    model.step();
    expect(veilOf(model.state, stalker)).toBe(1);

    let shown = 0;
    while (countOf(model.step(), "enemy-shot") === 0) shown += Number(veilOf(model.state, stalker) === 0);
    expect(shown).toBeGreaterThan(seconds(0.5));
  });
});
