import { expect, test } from "vitest";
import { countOf, press, run, runUntil, tap } from "../../../play";
import { addAsteroid, addBullet, addDummy, openSpace, pointBeside, stick } from "./runs";

/** A game frozen on its first choice, with the trigger still held from the kill that earned it. */
function atChoice(prepare = (_ship) => {}) {
  const model = openSpace();
  prepare(model.state.ship);
  addDummy(model, "carrier", 100, 0).health = 1;
  run(model, 1, [pointBeside(model, 100, 0), press("fire")]);
  runUntil(model, "level-up", 60);
  return { model, offers: model.state.choice.offers };
}

function fitted(upgrades) {
  const model = openSpace();
  Object.assign(model.state.ship.upgrades, upgrades);
  return model;
}

const fireOnce = (model, ticks, ...more) =>
  run(model, ticks, [pointBeside(model, 100, 0), ...tap("fire"), ...more]);

test("a level freezes the world and offers three different upgrades", () => {
  const { model, offers } = atChoice();
  addBullet(model, 50, 50, 1, 0);
  const frozen = JSON.stringify([model.state.ship, model.state.bullets, model.state.shots]);

  run(model, 120, [press("up")]);
  expect(new Set(offers).size).toBe(3);
  expect(model.mode.isWaiting(model.state)).toBe(true);
  expect(JSON.stringify([model.state.ship, model.state.bullets, model.state.shots])).toBe(frozen);
});

test.each([0, 1, 2])("the number key for card %i takes it", (card) => {
  const { model, offers } = atChoice();
  run(model, 1, tap(`card-${card + 1}`));
  expect(model.state.ship).toMatchObject({ level: 2, experience: 0, upgrades: { [offers[card]]: 1 } });
  expect(model.mode.isWaiting(model.state)).toBe(false);
});

test("Fire takes no card, wherever it points", () => {
  const { model } = atChoice();
  run(model, 60);
  run(model, 1, [{ type: "point", seat: 0, x: 170, y: 180 }, ...tap("fire")]);
  expect(model.state.ship.upgrades).toEqual({});
});

test("a card and the label under it are a target once the cards lie still", () => {
  const { model } = atChoice();
  const controlAt = (x, y) => model.mode.controlAt(model.state, { x, y });
  expect(controlAt(170, 180)).toBeUndefined();

  run(model, 60);
  expect([controlAt(170, 180), controlAt(470, 268), controlAt(20, 180)]).toEqual([
    "card-1",
    "card-3",
    undefined,
  ]);
});

test("the time spent on cards is counted apart", () => {
  const { model } = atChoice();
  run(model, 99);
  run(model, 50, tap("card-1"));
  expect(model.state.waitedTicks).toBe(100);
});

test("a pad steps along the cards, once for each lean of the stick, and confirms", () => {
  const { model, offers } = atChoice();
  run(model, 30, [stick("move", 1, 0)]);
  run(model, 1, tap("confirm"));
  expect(model.state.ship.upgrades).toEqual({ [offers[2]]: 1 });
});

test.each([
  [{}, 1],
  [{ spread: 1 }, 3],
  [{ spread: 2 }, 5],
  [{ "tail-gun": 1 }, 2],
])("with %o, one pull of the trigger fires %i shots", (upgrades, count) => {
  const model = fitted(upgrades);
  fireOnce(model, 1);
  expect(model.getStatus().bullets).toBe(count);
});

test("a held trigger keeps firing, and faster with Overclock", () => {
  const shotsInTwoSeconds = (overclock) => countOf(run(fitted({ overclock }), 120, [press("fire")]), "shot");
  expect([0, 1, 2, 3].map(shotsInTwoSeconds)).toEqual([15, 18, 21, 23]);
});

test.each([0, 1, 2])(
  "with Pierce %i, a shot passes through that many enemies and hits each once",
  (pierce) => {
    const model = fitted({ pierce });
    const row = [40, 80, 120, 160].map((dx) => addDummy(model, "urchin", dx, 0));
    fireOnce(model, 30);
    expect(row.map(({ health }) => 14 - health)).toEqual(
      [0, 1, 2, 3].map((place) => expect.closeTo(place <= pierce ? 1 + 0.05 * pierce : 0)),
    );
  },
);

test("an asteroid stops even a piercing shot", () => {
  const model = fitted({ pierce: 2 });
  addAsteroid(model, "pebble", 50, 0);
  addDummy(model, "urchin", 110, 0);
  const events = fireOnce(model, 30);
  expect([countOf(events, "shot-blocked"), countOf(events, "enemy-hit")]).toEqual([1, 0]);
});

test("Homing turns a miss into a hit", () => {
  const hits = (homing) => {
    const model = fitted({ homing });
    addDummy(model, "urchin", 160, 32);
    return countOf(fireOnce(model, 40), "enemy-hit");
  };
  expect([0, 1].map(hits)).toEqual([0, 1]);
});

test("Lance hits harder, but only in focus", () => {
  const damage = (...actions) => {
    const model = fitted({ lance: 1 });
    const urchin = addDummy(model, "urchin", 60, 0);
    fireOnce(model, 20, ...actions);
    return 14 - urchin.health;
  };
  expect([damage(), damage(press("focus"))]).toEqual([1, expect.closeTo(1.3)]);
});

test("with Flak, a wreck damages its neighbour", () => {
  const model = fitted({ flak: 1 });
  addDummy(model, "urchin", 80, 0).health = 1;
  const neighbour = addDummy(model, "urchin", 100, 35);
  fireOnce(model, 30);
  expect(neighbour.health).toBeCloseTo(12.3);
});

test("Shockwave clears the bullets where a teleport lands, and no others", () => {
  const model = fitted({ shockwave: 1 });
  addBullet(model, 140, 0, 0.1, 0);
  addBullet(model, -100, 0, 0.1, 0);
  const urchin = addDummy(model, "urchin", 100, 45);
  run(model, 1, [pointBeside(model, 100, 0), ...tap("teleport")]);
  expect([model.getStatus().bullets, urchin.health]).toEqual([1, 9]);
});

test("Capacitor halves the recharge at its top rank", () => {
  const model = fitted({ capacitor: 2 });
  expect(countOf(run(model, 49, tap("teleport")), "teleport-ready")).toBe(1);
});

test("a Satellite swallows the bullets in its orbit", () => {
  const model = fitted({ satellite: 1 });
  addBullet(model, 0, 27, 0.001, 0);
  run(model, 110);
  expect(model.getStatus().bullets).toBe(0);
});

test("Scoop grazes from further off, and charges bombs twice as fast", () => {
  const charge = (scoop) => {
    const model = fitted({ scoop });
    addBullet(model, -40, 22, 4, 0);
    run(model, 20);
    return model.state.ship.bombCharge;
  };
  expect([0, 1].map(charge)).toEqual([0, 2]);
});

test("with Ricochet, a shot comes back off a rock once", () => {
  const model = fitted({ ricochet: 1 });
  addAsteroid(model, "pebble", 80, 0);
  const behind = addDummy(model, "urchin", -50, 0);
  fireOnce(model, 30);
  expect(14 - behind.health).toBe(1);
});

test("a Wingman shoots a pursuer while the ship's own gun rests", () => {
  const damage = (wingman) => {
    const model = fitted({ wingman });
    const urchin = addDummy(model, "urchin", 0, 100);
    run(model, 135);
    return 14 - urchin.health;
  };
  expect([0, 1, 2].map(damage)).toEqual([0, 3.6, 7.2].map((dealt) => expect.closeTo(dealt)));
});
