import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { distance } from "#engine/physics/vector";
import { bulletHell } from "#games/bullet-hell/game";
import { FORT_NAMES } from "#games/bullet-hell/model/enemies/enemy-kinds";
import { countOf, INVULNERABLE, newGame, ofType, press, run, runUntil } from "../../../play";
import { hitsIn, pointAt, sectors } from "./runs";

/** A sector with one site and no other enemy, and the ship so far below the site. */
function atSite(name, below, changes = {}) {
  const model = newGame(bulletHell, changes, sectors(`size 6 6\nsites ${name}\nenemy dart 1`));
  const { space, ship, hunt } = model.state;
  const [site] = hunt.plan.sites;
  for (const enemy of space.enemies.around(ship, 6)) if (enemy !== site.enemy) space.enemies.remove(enemy);

  const goTo = (dy, ticks) => run(model, ticks, [{ type: "place", x: site.x, y: site.y + dy }]);
  return { model, site, goTo, events: goTo(below, 45) };
}

test("a site is found once, when it comes into view", () => {
  const { goTo, events } = atSite("relay", 400);
  expect(countOf(events, "site-found")).toBe(0);
  expect(
    countOf(
      [100, 400, 100].flatMap((below) => goTo(below, 60)),
      "site-found",
    ),
  ).toBe(1);
});

test("twelve buoys in time mend the hull, load a bomb and pay, once", () => {
  const { model, goTo } = atSite("relay", 100);
  model.state.ship.hull = 1;
  const events = Array.from({ length: 14 }, () => goTo(0, 200)).flat();

  expect([countOf(events, "buoy-lit"), countOf(events, "site-cleared")]).toEqual([12, 1]);
  expect([model.state.ship.hull, model.state.ship.bombs, model.state.score]).toEqual([3, 3, 1500]);
});

test("a relay that is too slow pays nothing, and starts again from the buoy that was missed", () => {
  const { model, site, goTo } = atSite("relay", 100);
  goTo(0, 1);
  runUntil(model, "relay-lost", 220);
  expect([site.lit, model.state.score]).toEqual([0, 0]);
  expect(ofType(goTo(0, 1), "buoy-lit")).toMatchObject([{ amount: 0 }]);
});

test("every buoy can be reached: it is never in a rock or beyond the edge", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { site, goTo } = atSite("relay", 100, { seed: String(seed) });
    for (let buoy = 0; buoy < 12; buoy++) goTo(0, 1);
    expect(site.isDone).toBe(true);
  }
});

test("a derelict is salvaged only from inside its ring, and 24 seconds there give an upgrade", () => {
  const { model, site, goTo } = atSite("derelict", 150);
  run(model, 600, [INVULNERABLE]);
  expect([site.held, model.state.space.enemies.count]).toEqual([0, 0]);

  goTo(100, 1000);
  goTo(150, 300);
  expect(countOf(goTo(100, 439), "site-cleared")).toBe(0);
  expect([countOf(run(model, 1), "level-up"), model.state.score]).toEqual([1, 2000]);
});

test("raiders show as ghosts for a second, arrive on those spots, and pay nothing", () => {
  const { model, site, goTo } = atSite("derelict", 150);
  goTo(60, 60);
  const spots = site.ghosts.map(({ x, y }) => ({ x, y }));
  expect([spots.length, model.state.space.enemies.count]).toEqual([3, 0]);

  expect(ofType(run(model, 1), "enemy-blink")).toMatchObject(spots);
  expect(model.state.space.enemies.around(site).map(({ isLaunched }) => isLaunched)).toEqual([
    true,
    true,
    true,
  ]);
});

describe.each(FORT_NAMES)("the %s", (name) => {
  test("holds its fire while it is off the screen, and gathers itself before its pattern", () => {
    const { model, goTo } = atSite(name, 300);
    expect(countOf(run(model, 600), "boss-shot") + model.state.bullets.count).toBe(0);

    goTo(150, 1);
    runUntil(model, "boss-charge");
    expect(countOf(run(model, 30), "boss-shot")).toBe(0);
    expect(hitsIn(run(model, 900))).toBeGreaterThan(0);
  });

  test("fires more on each difficulty, and never moves", () => {
    const fire = DIFFICULTIES.map((difficulty) => {
      const { model, site } = atSite(name, 150, { difficulty });
      const counts = Array.from(
        { length: 20 },
        () => run(model, 30, [INVULNERABLE]) && model.state.bullets.count,
      );
      expect([site.barrage.error, distance(site.enemy, site)]).toEqual([null, 0]);
      return Math.max(...counts);
    });
    for (const harder of [1, 2, 3]) expect(fire[harder]).toBeGreaterThan(fire[harder - 1]);
  });

  test("takes its fire with it when it falls, and pays two bombs", () => {
    const { model, site } = atSite(name, 120);
    run(model, 1, [INVULNERABLE, pointAt(model, site), press("fire")]);
    const { points } = runUntil(model, "site-cleared", 4000);
    expect([points, model.state.ship.bombs, model.state.bullets.count, model.state.lasers]).toEqual([
      3000,
      4,
      0,
      [],
    ]);
  });
});

test("an open gate does not take a ship that is racing a relay across it", () => {
  const { model, goTo } = atSite("relay", 100);
  const { hunt } = model.state;
  hunt.kills = hunt.quota;
  goTo(0, 1);

  expect(countOf(run(model, 200, [{ type: "place", ...hunt.plan.gate }]), "boss-entered")).toBe(0);
  expect(countOf(run(model, 30), "boss-entered")).toBe(1);
});

test.each([
  ["mill", 3, 2, "+2 bombs"],
  ["mill", 3, 3, "+1 bomb, +1 reroll"],
  ["mill", 3, 4, "+2 rerolls"],
  ["relay", 1, 2, "Hull mended. +1 bomb"],
  ["relay", 3, 2, "+1 bomb"],
  ["relay", 2, 4, "Hull mended. +1 reroll"],
])("a %s tells a ship with hull %i and %i bombs what it gained: %s", (name, hull, bombs, text) => {
  const { model, site, goTo } = atSite(name, 300);
  Object.assign(model.state.ship, { hull, bombs });
  if (site.enemy) site.enemy.health = 0;
  const events = Array.from({ length: 12 }, () => goTo(0, 1)).flat();
  expect(ofType(events, "site-cleared")).toMatchObject([{ text }]);
});

/** As a level-up and a slow approach would: draws random numbers, and lets the rocks turn. */
function playOtherwise({ state }) {
  state.random.below(9);
  for (const rock of state.space.solids.around(state.ship, 6)) if (rock.spin !== 0) rock.rotation += 1;
}

test("a seed gives the same buoys however the run was played, and even if a race is lost", () => {
  for (let seed = 0; seed < 10; seed++) {
    const [plain, other] = [false, true].map((isOtherwise) => {
      const { model, site, goTo } = atSite("relay", 100, { seed: String(seed) });
      return Array.from({ length: 11 }, (_, buoy) => {
        if (isOtherwise) playOtherwise(model);
        if (isOtherwise && buoy === 5) runUntil(model, "relay-lost");
        goTo(0, 1);
        return [site.x, site.y];
      });
    });
    expect(other).toEqual(plain);
  }
});

test("a seed gives the same raiders however the run was played", () => {
  const [plain, other] = [false, true].map((isOtherwise) => {
    const { model, site, goTo } = atSite("derelict", 150);
    if (isOtherwise) playOtherwise(model);
    goTo(60, 1);
    return site.ghosts.map(({ kind, x, y }) => [kind, x, y]);
  });
  expect([other, plain.length]).toEqual([plain, 3]);
});
