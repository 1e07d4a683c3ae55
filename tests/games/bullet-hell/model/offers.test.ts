import { expect, test } from "vitest";
import { wrapText } from "#engine/render/font";
import { DEAL_TICKS } from "#games/bullet-hell/model/card-hand";
import { fitUpgrade, slotsOf } from "#games/bullet-hell/model/player/build";
import { REROLL_BUTTON } from "#games/bullet-hell/model/player/choice";
import { grantLevel } from "#games/bullet-hell/model/player/experience";
import { drawOffers } from "#games/bullet-hell/model/player/offers";
import { restoreBuild, saveBuild } from "#games/bullet-hell/model/player/saved-build";
import { createShip } from "#games/bullet-hell/model/player/ship";
import { UPGRADES } from "#games/bullet-hell/model/player/upgrades";
import { countOf, run, tap } from "../../../play";
import { openSpace } from "./runs";

const SEVEN = { spread: 1, wingman: 1, arc: 1, rail: 1, homing: 1, flak: 1, scoop: 1 };

function holding(upgrades, changes = {}) {
  const model = openSpace();
  Object.assign(model.state.ship, { upgrades: { ...upgrades }, ...changes });
  return model;
}

function deal(model) {
  grantLevel(model.state.ship);
  run(model, DEAL_TICKS + 1);
  return model.state.choice.offers;
}

const manyOffers = ({ state }) => Array.from({ length: 200 }, () => drawOffers(state, 3, []));
const everOffered = (model) => [...new Set(manyOffers(model).flat())].sort();

test("every offer holds a weapon until the ship has one", () => {
  const alwaysArms = (upgrades) =>
    manyOffers(holding(upgrades)).every((offers) => offers.some((name) => UPGRADES[name].kind === "weapon"));
  expect([{}, { scoop: 1 }, { arc: 1 }].map(alwaysArms)).toEqual([true, true, false]);
});

test("with its slots full, a ship is offered only further ranks, and Repair only when damaged", () => {
  const ranks = ["arc", "flak", "homing", "rail", "spread", "wingman"];
  expect(everOffered(holding(SEVEN))).toEqual(ranks);
  expect(everOffered(holding(SEVEN, { hull: 2 }))).toEqual([...ranks, "repair"].sort());
});

test("a finished build is offered supplies, unless its ranks may go further", () => {
  expect(everOffered(holding({ arc: 2 }, { slots: 1 }))).toEqual(["bounty", "ordnance", "spares"]);
  expect(everOffered(holding({ arc: 2 }, { slots: 1, extraRanks: 1 }))).toContain("arc");
});

test("Glass heart and Dynamo shut each other out", () => {
  expect(everOffered(holding({ glass: 1 }))).not.toContain("dynamo");
  expect(everOffered(holding({ dynamo: 1 }))).not.toContain("glass");
});

test("a pair at full rank is always offered its evolution, which frees a slot", () => {
  expect(everOffered(holding({ arc: 2, capacitor: 1 }))).not.toContain("tempest");

  const model = holding({ arc: 2, capacitor: 2 });
  expect(manyOffers(model).every((offers) => offers.includes("tempest"))).toBe(true);
  const events = run(model, 1, tap(`card-${deal(model).indexOf("tempest") + 1}`));
  expect([countOf(events, "evolved"), slotsOf(model.state.ship)]).toEqual([1, ["tempest"]]);
});

test("a reroll deals three other cards, four times in a run", () => {
  const model = holding({});
  let offers = deal(model);

  for (let left = 3; left >= 0; left--) {
    run(model, DEAL_TICKS + 1, tap("reroll"));
    expect(model.state.choice.offers.filter((name) => offers.includes(name))).toEqual([]);
    expect(model.state.ship.rerolls).toBe(left);
    offers = model.state.choice.offers;
  }
  expect(countOf(run(model, 1, tap("reroll")), "refused")).toBe(1);
  expect(model.state.choice.offers).toEqual(offers);
});

test("the reroll's button is a target, and a second press while the cards slide in is not spent", () => {
  const model = holding({});
  deal(model);
  expect(model.mode.controlAt(model.state, REROLL_BUTTON)).toBe("reroll");

  run(model, 3, tap("reroll"));
  run(model, 3, tap("reroll"));
  expect(model.state.ship.rerolls).toBe(3);
});

test("a build comes back from a saved run, and one from before there were slots comes back whole", () => {
  const { state } = holding({}, { rerolls: 1 });
  for (const name of ["glass", "tail-gun", "ricochet", "pinball"]) fitUpgrade(state, name);
  const ship = createShip();
  restoreBuild(ship, saveBuild(state.ship));
  expect(ship).toMatchObject({ upgrades: state.ship.upgrades, rerolls: 1, hasShield: false, level: 5 });

  const upgrades = {
    spread: 2,
    pierce: 2,
    homing: 2,
    overclock: 3,
    lance: 1,
    flak: 2,
    wingman: 2,
    satellite: 2,
    scoop: 1,
  };
  restoreBuild(ship, { level: 18, experience: 0, bombs: 2, bombCharge: 0, upgrades });
  expect(ship).toMatchObject({ upgrades, rerolls: 4, hasShield: true, level: 18 });
});

test("every card's words fit it", () => {
  for (const { text, price = "" } of Object.values(UPGRADES)) {
    expect(wrapText(text, 23).length, text).toBeLessThanOrEqual(3);
    expect(price.length, price).toBeLessThanOrEqual(23);
  }
});
