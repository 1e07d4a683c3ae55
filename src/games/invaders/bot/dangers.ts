import type { Threat } from "#engine/bot/dodge";
import type { Sweep } from "#engine/physics/collider";
import { distance } from "#engine/physics/vector";
import { sweepBunkers } from "../model/defence/bunkers";
import { CANNON_HALF_WIDTH } from "../model/defence/cannon";
import { CANNON_ROW, FLOOR } from "../model/field";
import { TASK_TICKS } from "../model/fleet/habits/tasks";
import { BEAM_RADIUS, isBeaming } from "../model/mothership/attacks";
import { bulletSpeed } from "../model/projectiles";
import type { Invaders } from "../model/state";

/** A threat, and how far the cannon's middle must keep from it. */
export interface Danger extends Threat {
  readonly clearance: number;
}

const MARGIN = 3;
const CANNON_TOP: number = CANNON_ROW - 9;
const DIVER_HALF_WIDTH = 11;
/** A diver is low enough to ram for this long on either side of its lowest point. */
const RAM_TICKS = 12;
/** The beam follows the cannon, so it gets a wide berth. */
const BEAM_BERTH = 34;
const BEAM_TICKS = 40;
const SIGHT_HALF_WIDTH = 8;

/** What a player can see coming: bullets, a diver's mark, a sniper's sight, and the beam or its warning. */
export function spotDangers(game: Invaders): Danger[] {
  const { bullets, mothership } = game;
  const dangers: Danger[] = [];
  const add = (x: number, halfWidth: number, arrives: number, passes: number): void => {
    dangers.push({ x, clearance: halfWidth + CANNON_HALF_WIDTH + MARGIN, arrives, passes });
  };

  for (let row = 0; row < bullets.count; row++) {
    const move = bullets.lastMove(row);
    const { x, y, radius } = bullets.circleOf(row);
    const arrives = (CANNON_TOP - radius - y) / move.dy;
    const lands = (FLOOR - y) / move.dy;
    const path: Sweep = { x, y, dx: move.dx * lands, dy: FLOOR - y, radius: 1 };
    if (move.dx === 0 && sweepBunkers(game.bunkers, path) <= 1) continue;

    const drift = (move.dx * (lands - arrives)) / 2;
    add(x + move.dx * arrives + drift, radius + Math.abs(drift), arrives - 1, lands + 1);
  }

  for (const { dive } of game.aliens) {
    if (dive === null || dive.phase === "warning") continue;
    const [x, lowest] =
      dive.phase === "swoop" ? [dive.targetX, dive.ticks - dive.age] : [dive.from.x, -dive.age];
    add(x, DIVER_HALF_WIDTH, lowest - RAM_TICKS, lowest + RAM_TICKS);
  }

  for (const sniper of game.aliens) {
    if (sniper.species !== "sniper" || sniper.task === null) continue;
    const { at, age } = sniper.task;
    const arrives = TASK_TICKS - age + distance(sniper, at) / bulletSpeed(game, "needle");
    add(at.x, SIGHT_HALF_WIDTH, arrives - RAM_TICKS, arrives + RAM_TICKS);
  }

  if (mothership && isBeaming(mothership)) {
    const wait = Math.max(0, -mothership.attackAge);
    // Twice, so that of two ways that start inside the berth, the one that leaves it is the safer.
    for (const from of [wait, wait + BEAM_TICKS])
      add(mothership.x, BEAM_RADIUS + BEAM_BERTH, from, from + BEAM_TICKS);
  }
  return dangers;
}
