// Aliens that follow a route: into their places as a wave begins, or across the sky in a bonus round.

import { moveTo } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { arch, easeOut } from "#engine/physics/easing";
import { cos, sin, TURN } from "#engine/physics/trig";
import { clamp, lerp, type Vector } from "#engine/physics/vector";
import { MIDDLE } from "../field";
import type { Invaders } from "../state";
import type { Alien } from "./aliens";
import { bezier } from "./bezier";
import type { Block } from "./march";
import { homeOf } from "./movements";

/** With `warp`, the aliens appear in their places. */
export const ENTRANCES = ["warp", "swoop", "rain", "spiral"] as const;
export const BONUS_ROUTES = ["ribbons", "loops", "fountains"] as const;

export type Entrance = (typeof ENTRANCES)[number];
export type BonusRoute = (typeof BONUS_ROUTES)[number];

export interface Flight {
  readonly route: Exclude<Entrance, "warp"> | BonusRoute;
  /** The side of the stage that it comes from. */
  readonly side: 1 | -1;
  readonly ticks: number;
  /** Negative while it waits its turn, out of sight. */
  age: number;
}

/** Where a flight is at a fraction of its way. */
type Route = (fraction: number, side: number, home: Vector) => Vector;

/** From the middle to just out of sight, in pixels. */
const WING: number = MIDDLE + 20;
const ENTRY_TICKS: number = seconds(1.9);
/** From the first alien's start to the last one's. */
const FILE_TICKS: number = seconds(1.9);

const ROUTES: Readonly<Record<Flight["route"], Route>> = {
  swoop: (fraction: number, side: number, home: Vector): Vector => ({
    x: bezier(MIDDLE + side * WING, MIDDLE, MIDDLE - side * 330, home.x, fraction),
    y: bezier(30, 260, 260, home.y, fraction),
  }),
  rain: (fraction: number, _side: number, home: Vector): Vector => ({
    x: home.x,
    y: bezier(-20, home.y + 60, home.y + 60, home.y, fraction),
  }),
  spiral: (fraction: number, side: number, home: Vector): Vector => ({
    x: lerp(MIDDLE + side * WING * cos(fraction * TURN), home.x, easeOut(fraction)),
    y: lerp(125 + side * 190 * sin(fraction * TURN), home.y, easeOut(fraction)),
  }),

  ribbons: (fraction: number, side: number): Vector => ({
    x: MIDDLE + side * WING * (1 - 2 * fraction),
    y: 140 + side * 60 * sin(2 * fraction * TURN),
  }),
  loops: (fraction: number, side: number): Vector => ({
    x: MIDDLE + side * (WING * (1 - 2 * fraction) - 170 * sin(fraction * TURN)),
    y: 135 - 75 * cos(fraction * TURN),
  }),
  fountains: (fraction: number, side: number): Vector => ({
    x: MIDDLE + side * WING * (1 - 2 * fraction),
    y: 215 - 160 * arch((3 * fraction) % 1),
  }),
};

/** Sends a formation out of sight, to fly in. Returns the ticks until its last alien is in place. */
export function stageEntrance(aliens: readonly Alien[], block: Block, entrance: Entrance): number {
  if (entrance === "warp") return 0;

  for (const [index, alien] of aliens.entries()) {
    const age = -Math.floor((index * FILE_TICKS) / aliens.length);
    launch(alien, block, { route: entrance, side: index % 2 === 0 ? -1 : 1, ticks: ENTRY_TICKS, age });
  }
  return FILE_TICKS + ENTRY_TICKS;
}

export function launch(alien: Alien, block: Block, flight: Flight): void {
  alien.flight = flight;
  Object.assign(alien, flightPoint(alien, flight, block));
}

/** Where a flying alien is, or will be so many ticks from now. */
export function flightPoint(
  { slot }: Alien,
  { route, side, age, ticks }: Flight,
  block: Block,
  ahead = 0,
): Vector {
  return ROUTES[route](clamp((age + ahead) / ticks, 0, 1), side, homeOf(slot, block));
}

/** At the end of its route an alien joins the block, and a firefly is gone. */
export function flyRoutes(game: Invaders): void {
  for (const alien of game.aliens) {
    const { flight } = alien;
    if (flight === null) continue;

    flight.age++;
    moveTo(alien, flightPoint(alien, flight, game.block));
    if (flight.age >= flight.ticks) alien.flight = null;
  }
  if (game.bonus) game.aliens = game.aliens.filter(({ flight }) => flight !== null);
}
