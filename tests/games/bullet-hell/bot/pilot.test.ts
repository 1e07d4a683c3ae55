import { expect, test } from "vitest";
import { perceive } from "#games/bullet-hell/bot/perception";
import { bulletHellPilot } from "#games/bullet-hell/bot/pilot";
import { controls } from "#games/bullet-hell/controls";
import { runUntil } from "../../../play";
import { addAsteroid, addBullet, beside, openSpace } from "../model/runs";
import { flight } from "./flights";

test("the autopilot wins a Rogue sector and its boss with a player's actions alone", () => {
  const { model, isWon } = flight({ difficulty: "rogue", level: "sector-1", options: { singleLevel: true } });
  const used = new Set([...model.recording.values()].flat().map((action) => action.control ?? action.type));
  const allowed = ["move", "point", ...controls.controls.map(({ id }) => id)];

  expect(isWon).toBe(true);
  expect([...used].filter((what) => !allowed.includes(what))).toEqual([]);
  expect(model.state.record.attacksBroken).toBe(6);
});

test("the autopilot teleports through the ring that has no gap", () => {
  expect(flight({ difficulty: "rogue", level: "eclipse" })).toMatchObject({ isWon: true, hits: 0, bombs: 0 });
});

test("the autopilot sees no bullet that is off the screen", () => {
  const model = openSpace();
  for (const dx of [300, 340]) addBullet(model, dx, 0, -2, 0);
  expect(perceive(model.state).hazards).toHaveLength(1);
});

test("the autopilot gets to a buoy that lies just behind a rock", () => {
  const model = openSpace({}, "size 6 6\nsites relay\nenemy dart 1");
  const [relay] = model.state.hunt.plan.sites;
  Object.assign(relay, beside(model, 0, -70));
  addAsteroid(model, "spindle", 0, -28);
  model.pilots.push(bulletHellPilot());
  expect(runUntil(model, "buoy-lit", 600).amount).toBe(0);
});
