// What the autopilot wants, and the manoeuvres that it tries for that, the likeliest first.

import { nearestTo } from "#engine/model/least-by";
import { distance, nearestFirst, type Vector } from "#engine/physics/vector";
import { RUN_SPEED } from "../model/astronaut/movement";
import type { Boss } from "../model/bosses/boss";
import { moveOf, weakSpotOf } from "../model/bosses/fight";
import type { Run } from "../model/run";
import { serpentThreat } from "../model/serpent/serpent";
import { runningTimers } from "../model/signals";
import type { Actor } from "../model/things/actor";
import { isStoodOn } from "../model/things/footing";
import { TILE_SIZE } from "../model/tiles";
import { type Flight, flightOf, launches, targetsFor } from "./flights";
import { type Manoeuvre, towards } from "./manoeuvre";
import { isWalk, type Link, type NavGraph } from "./nav-graph";
import { costOf, legOf, linksFrom, type Route } from "./route";

export interface Tactics {
  /** About how many ticks are still to go. */
  cost(run: Run): number;
  manoeuvres(run: Run): Manoeuvre[];
}

type Style = Omit<Manoeuvre, "target">;

const JUMP_STYLES: readonly Style[] = [
  { jump: "full" },
  { jump: "hop" },
  { jump: "double" },
  { jump: "full", sprints: true },
  { jump: "double", sprints: true },
  { jump: "double", risesFirst: true },
];

const LINKS_AHEAD = 12;
/** On a ride, each pixel from its middle costs so many ticks: more than walking ahead on it would gain. */
const OFF_CENTRE_COST: number = 2 / RUN_SPEED;
/** A jump is tried from this many tiles before its ledge ends. */
const RUN_UP = 4;
/** What a stomp and a rune are worth, in ticks. */
const STOMP_WORTH = 450;
const RUNE_WORTH = 300;
/** From a boss that cannot be stomped yet, in pixels. */
const RESPECTFUL_DISTANCE = 130;
const SQUID_HEIGHT = 24;
const DETOUR = 8;
/** The stamina that it keeps back. */
const RESERVE = { fleeing: 0.15, usual: 0.55, rested: 0.98 } as const;
const BOARDING_RANGE: number = 14 * TILE_SIZE;

export function followRoute(route: Route): Tactics {
  const { graph } = route;
  return {
    cost(run: Run): number {
      const ride = rideUnder(run);
      return costOf(route, run) + (ride ? OFF_CENTRE_COST * Math.abs(ride.x - run.astronaut.x) : 0);
    },

    manoeuvres(run: Run): Manoeuvre[] {
      const { footingX: x, footingY: y } = run.astronaut;
      const leg = legOf(route, run);
      const goal = leg ? (leg.errand ?? run.level.exit) : { x, y };
      const ride = rideUnder(run);
      const onward = along(linksFrom(leg, graph.spotAt({ x, y }), LINKS_AHEAD), goal, graph, run);
      return ride ? [{ target: following(ride) }, ...onward] : onward;
    },
  };
}

/** The ride under way that the astronaut stands on. */
function rideUnder(run: Run): Actor | undefined {
  return run.actors.find(
    (actor) => actor.mode === "moving" && actor.thing.name === "ride" && isStoodOn(actor, run),
  );
}

function following({ thing }: Actor): Manoeuvre["target"] {
  return ({ actors }: Run): Vector => actors.find((actor) => actor.thing === thing) ?? thing;
}

/** Far from a jump it runs, and dodges if it must. Near one it tries the jump every way it knows. */
function along(links: readonly Link[], goal: Vector, graph: NavGraph, run: Run): Manoeuvre[] {
  const { astronaut } = run;
  const [jump, nextJump] = links.filter((link) => !isWalk(link));
  const steps = jump ? links.indexOf(jump) : links.length;
  const end = (jump ?? links.at(-1))?.to ?? goal;

  const way = Math.sign((links[0]?.to ?? end).x - astronaut.x) || astronaut.facing;
  const turnsBack = jump && steps > 0 && Math.sign(jump.to.x - jump.from.x) !== way;
  const onward: Manoeuvre = { target: towards(turnsBack ? jump.from : end), sprints: isWorthSprinting(run) };
  const isInFlight =
    !astronaut.isGrounded && (astronaut.isThrown || astronaut.fuel > 0) && jump?.from.launcher !== undefined;
  if (steps > RUN_UP && !isInFlight) return [onward, ...dodges(run, way), ...boardings(run)];

  const approach = steps > 0 ? [onward] : [];
  if (jump?.to.springboard)
    return [...approach, ...jumpsTo(overSpringboards(links.slice(steps))), stay(run), ...dodges(run, way)];

  const flight = flightOf(links.slice(steps));
  if (jump && flight && (flight.via.length > 0 || flight.last.to.prize)) {
    const leapsFirst = flight.via[0]?.launcher !== jump.from.launcher;
    const flown = fly(flight, links[links.indexOf(flight.last) + 1]?.to, leapsFirst, graph, run);
    const likeliest = flown.splice(0, 2);
    return [...likeliest, onward, stay(run), ...flown, ...boardings(run), ...dodges(run, way)];
  }

  const peak = jump?.from.launcher && jump.peak;
  const jumps = [end, links[steps + 1]?.to, jump ? nextJump?.to : goal]
    .filter((landing) => landing !== undefined)
    .flatMap((landing) => jumpsTo(towards(landing), peak));
  const leaps = jump?.to.isTimed ? [...boardings(run), ...jumps] : [...jumps, ...boardings(run)];

  // A drop needs no jump at all.
  const mustLeapNow = jump && steps === 0 && jump.to.y <= jump.from.y + TILE_SIZE;
  const likeliest = leaps.splice(0, 2);
  const first = mustLeapNow ? [...likeliest, onward] : [onward, ...likeliest];
  return [...first, stay(run), ...leaps, ...dodges(run, way)];
}

/** `beyond` is the step after its landing. In the air, any number of its launchers may already be behind. */
function fly(
  { via, last }: Flight,
  beyond: Vector | undefined,
  leapsFirst: boolean,
  graph: NavGraph,
  run: Run,
): Manoeuvre[] {
  const targets = [...targetsFor(last.to, graph, run), ...(beyond ? [towards(beyond)] : [])];
  const { isGrounded } = run.astronaut;
  const rests = isGrounded ? [via] : [...via.map((_, passed) => via.slice(passed)), []].reverse();

  return targets.flatMap((target) =>
    rests.flatMap((rest) =>
      rest.length > 0 ? launches(rest, target, leapsFirst || !isGrounded) : jumpsTo(target, last.peak),
    ),
  );
}

export const FIGHT: Tactics = {
  cost(run: Run): number {
    const { boss, astronaut, bossHealth } = run;
    if (!boss || !bossHealth) return 0;

    const prize = prizeOf(boss, run);
    const gap = Math.abs((prize ?? boss).x - astronaut.x);
    // A prize under the ledge that it stands on is farther than it looks.
    const away = prize
      ? gap + DETOUR * Math.max(0, prize.y - astronaut.y)
      : Math.abs(gap - RESPECTFUL_DISTANCE) / 2;
    return STOMP_WORTH * bossHealth + RUNE_WORTH * boss.runes.length + away / RUN_SPEED;
  },

  manoeuvres(run: Run): Manoeuvre[] {
    const { boss, astronaut } = run;
    const prize = boss && prizeOf(boss, run);
    const way = Math.sign((prize ?? boss ?? astronaut).x - astronaut.x) || 1;
    const about = [stay(run), step(run, way), step(run, -way), ...dodges(run, way), ...dodges(run, -way)];
    if (!prize) return about;

    const target = towards(prize);
    const geysers = run.actors.filter(({ thing }) => thing.name === "geyser");
    geysers.sort(nearestFirst(astronaut));
    return [
      ...geysers.flatMap(({ thing }) => launches([{ at: thing, launcher: thing }], target)),
      ...jumpsTo(target),
      ...about,
    ];
  },
};

/** Where the feet should go next: onto an open boss, or to the nearest rune. */
function prizeOf(boss: Boss, { astronaut }: Run): Vector | undefined {
  if (moveOf(boss).guard === "open") return weakSpotOf(boss);
  return nearestTo(astronaut, boss.runes);
}

/** It sprints in bursts and keeps some stamina for a long jump, unless the serpent or a timer presses. */
function isWorthSprinting(run: Run): boolean {
  const { stamina, isSprinting } = run.astronaut;
  const hurries = serpentThreat(run) > 0.5 || runningTimers(run).length > 0;
  return stamina > (hurries ? RESERVE.fleeing : isSprinting ? RESERVE.usual : RESERVE.rested);
}

function jumpsTo(target: Manoeuvre["target"], peak?: number): Manoeuvre[] {
  return JUMP_STYLES.map((style) => ({ ...style, target, peak }));
}

/** Onto each squid in turn while it lives, and then to the footing beyond them. */
function overSpringboards(links: readonly Link[]): Manoeuvre["target"] {
  return ({ actors, astronaut }: Run): Vector => {
    for (const { to } of links) {
      if (!to.springboard) return to;
      const squid = actors.find(({ thing }) => thing === to.springboard);
      if (squid) return { x: squid.x, y: squid.y - SQUID_HEIGHT };
    }
    return astronaut;
  };
}

/** Jumps onto each moving platform that is near, wherever it has got to by then. */
function boardings(run: Run): Manoeuvre[] {
  return run.actors
    .filter(
      (actor) =>
        ["platform", "ride"].includes(actor.thing.name) &&
        distance(actor, run.astronaut) <
          BOARDING_RANGE + (actor.thing.name === "ride" ? actor.thing.width / 2 : 0),
    )
    .sort((a, b) => b.x - a.x)
    .flatMap((platform): Manoeuvre[] => {
      const target = following(platform);
      return [
        { target, jump: "full" },
        { target, jump: "double", sprints: true },
      ];
    });
}

function ahead({ astronaut }: Run, tiles: number): () => Vector {
  return towards({ x: astronaut.x + tiles * TILE_SIZE, y: astronaut.footingY });
}

function step(run: Run, way: number): Manoeuvre {
  return { target: ahead(run, 3 * way) };
}

/** Stands still, wherever a platform may carry it. */
function stay({ astronaut: { footingY } }: Run): Manoeuvre {
  return {
    target: ({ astronaut }: Run): Vector => ({
      x: astronaut.x,
      y: astronaut.isGrounded ? astronaut.y : footingY,
    }),
  };
}

/** Ways past, or out of the way of, whatever is ahead. */
function dodges(run: Run, way: number): Manoeuvre[] {
  return [
    { target: ahead(run, 4 * way), jump: "hop" },
    { target: ahead(run, 6 * way), jump: "full" },
    { target: ahead(run, 4 * way), rolls: true },
    stay(run),
    { target: ahead(run, 3 * way), jump: "full" },
    { target: ahead(run, 9 * way), jump: "double" },
    { target: ahead(run, 12 * way), jump: "full", sprints: true },
    { target: ahead(run, 5 * way), sprints: true },
    step(run, -way),
    { target: ahead(run, 0), jump: "full" },
    { target: ahead(run, -4 * way), jump: "full" },
  ];
}
