import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { flight } from "./flights";

const ROUTES = ["aaa", "aab", "aba", "abb", "baa", "bab", "bba", "bbb"];

const routeOf = ({ state }) => state.sectors.map(([name]) => (name.endsWith("b") ? "b" : "a")).join("");

test.each(SHIP_NAMES.flatMap((ship) => ROUTES.map((route) => [ship, route])))(
  "the autopilot wins Rogue in the %s by the route %s, and beats the last boss too",
  (ship, route) => {
    const { model, isWon, minutes, longestLull } = flight({
      difficulty: "rogue",
      seed: route,
      options: { ship, route },
    });
    const { hull } = model.state.ship;

    expect([routeOf(model), isWon, model.state.route.isFinale, hull > 0]).toEqual([route, true, true, true]);
    // The last boss adds about two and a half minutes to a run.
    expect(Math.abs(minutes - 16)).toBeLessThan(4);
    expect(longestLull).toBeLessThan(seconds(10));
  },
);

test.each(SHIP_NAMES)("the autopilot wins a Rogue boss rush in the %s", (ship) => {
  expect(flight({ difficulty: "rogue", options: { ship, variant: "rush" } }).isWon).toBe(true);
});
