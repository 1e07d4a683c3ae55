import { expect, test } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { BUILD_NAMES } from "#games/bullet-hell/model/player/builds";
import { writeBuild } from "#games/bullet-hell/model/player/own-build";
import { result } from "#games/bullet-hell/result";
import { isValueOf } from "#games/link-options";
import { newGame } from "../../play";
import { shootShip } from "./model/runs";

const fitted = (upgrades, level = "keyhole") =>
  newGame(bulletHell, { level, options: { upgrades } }).state.ship.upgrades;

test("Practice fits a build of one's own rank for rank, whatever the boss", () => {
  expect(fitted("arc.arc.capacitor.capacitor.tempest.rail")).toEqual({
    arc: 2,
    capacitor: 2,
    tempest: 1,
    rail: 1,
  });
  expect(fitted("")).toEqual({});
});

test("it leaves out what no run could hold", () => {
  expect(fitted("arc.arc.arc.tempest.glass.dynamo.repair")).toEqual({ arc: 2, glass: 1 });
  expect(Object.keys(fitted("arc.rail.wake.flak.lance.scoop.pierce.homing"))).toHaveLength(7);
});

test("a real run takes no upgrades from its link", () => {
  expect(fitted("rail.rail", null)).toEqual({});
});

test.each(BUILD_NAMES)("the build %s comes back whole from its text, which a link may carry", (build) => {
  const { ship } = newGame(bulletHell, { level: "lace", options: { build } }).state;
  expect(fitted(writeBuild(ship))).toEqual(ship.upgrades);
  expect(isValueOf(bulletHell.linkOptions.upgrades, writeBuild(ship))).toBe(true);
});

test("a link may not name an upgrade that there is not", () => {
  expect(isValueOf(bulletHell.linkOptions.upgrades, "arc.laser")).toBe(false);
});

test("a run that is lost to an attack says how near it came, and offers it with the same ship and build", () => {
  const model = newGame(bulletHell, { options: { variant: "rush", ship: "condor" } });
  const { state } = model;
  Object.assign(state.ship, { experience: 0, upgrades: { rail: 2 } });
  while (state.fight?.phase !== "attack") model.step();
  while (state.ship.hull > 0) shootShip(model);
  state.fight.boss.health = state.fight.attacks[0].health / 4;

  const { facts, sequel } = result(state);
  expect(facts).toContainEqual(["Keyhole", "25% left"]);
  expect(sequel).toMatchObject({ level: "keyhole", options: { ship: "condor", upgrades: "rail.rail" } });
});
