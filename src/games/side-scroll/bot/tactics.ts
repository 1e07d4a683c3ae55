// What the autopilot wants, and the manoeuvres that it tries for that, the likeliest first.

import { nearestTo } from "#engine/model/least-by";
import { distance, nearestFirst, type Vector } from "#engine/physics/vector";
import { RUN_SPEED } from "../model/astronaut/movement";
import type { Boss } from "../model/bosses/boss";
import { moveOf, weakSpotOf } from "../model/bosses/fight";
import type { Run } from "../model/run";
import { serpentThreat } from "../model/serpent/serpent";
import { TILE_SIZE } from "../model/tiles";
import { type Manoeuvre, towards } from "./manoeuvre";
import { isWalk, type Link, type NavGraph } from "./nav-graph";
import { costFrom, linksFrom } from "./route";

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

export function followRoute(graph: NavGraph): Tactics {
  return {
    cost: ({ astronaut }: Run): number => costFrom(graph, astronaut),

    manoeuvres(run: Run): Manoeuvre[] {
      const { footingX: x, footingY: y } = run.astronaut;
      return along(linksFrom(graph.spotAt({ x, y }), LINKS_AHEAD), run);
    },
  };
}

/** Far from a jump it runs, and dodges if it must. Near one it tries the jump every way it knows. */
function along(links: readonly Link[], run: Run): Manoeuvre[] {
  const { astronaut, level } = run;
  const [jump, nextJump] = links.filter((link) => !isWalk(link));
  const steps = jump ? links.indexOf(jump) : links.length;
  const end = (jump ?? links.at(-1))?.to ?? level.exit;

  const way = Math.sign((links[0]?.to ?? end).x - astronaut.x) || astronaut.facing;
  const turnsBack = jump && steps > 0 && Math.sign(jump.to.x - jump.from.x) !== way;
  const onward: Manoeuvre = { target: towards(turnsBack ? jump.from : end), sprints: isWorthSprinting(run) };
  if (steps > RUN_UP) return [onward, ...dodges(run, way), ...boardings(run)];

  if (jump?.to.springboard)
    return [
      ...(steps > 0 ? [onward] : []),
      ...jumpsTo(overSpringboards(links.slice(steps))),
      stay(run),
      ...dodges(run, way),
    ];

  const geyser = jump?.from.geyser;
  const jumps = [end, links[steps + 1]?.to, jump ? nextJump?.to : level.exit]
    .filter((landing) => landing !== undefined)
    .flatMap((landing) => (geyser ? rides(geyser, towards(landing)) : jumpsTo(towards(landing))));
  const leaps = jump?.to.isTimed ? [...boardings(run), ...jumps] : [...jumps, ...boardings(run)];

  // A drop needs no jump at all.
  const mustLeapNow = geyser || (jump && steps === 0 && jump.to.y <= jump.from.y + TILE_SIZE);
  const likeliest = leaps.splice(0, 2);
  const first = mustLeapNow ? [...likeliest, onward] : [onward, ...likeliest];
  return [...first, stay(run), ...leaps, ...dodges(run, way)];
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
    return [...geysers.flatMap((geyser) => rides(geyser, target)), ...jumpsTo(target), ...about];
  },
};

/** Where the feet should go next: onto an open boss, or to the nearest rune. */
function prizeOf(boss: Boss, { astronaut }: Run): Vector | undefined {
  if (moveOf(boss).guard === "open") return weakSpotOf(boss);
  return nearestTo(astronaut, boss.runes);
}

/** It sprints in bursts and keeps some stamina for a long jump, unless the serpent is close. */
function isWorthSprinting(run: Run): boolean {
  const { stamina, isSprinting } = run.astronaut;
  return (
    stamina > (serpentThreat(run) > 0.5 ? RESERVE.fleeing : isSprinting ? RESERVE.usual : RESERVE.rested)
  );
}

export function jumpsTo(target: Manoeuvre["target"]): Manoeuvre[] {
  return JUMP_STYLES.map((style) => ({ ...style, target }));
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

export function rides(geyser: Vector, target: Manoeuvre["target"]): Manoeuvre[] {
  return [
    { geyser, target, jump: "full", risesFirst: true },
    { geyser, target, jump: "full" },
    { geyser, target, jump: "double", risesFirst: true, sprints: true },
  ];
}

/** Jumps onto each moving platform that is near, wherever it has got to by then. */
function boardings(run: Run): Manoeuvre[] {
  return run.actors
    .filter((actor) => actor.thing.name === "platform" && distance(actor, run.astronaut) < BOARDING_RANGE)
    .sort((a, b) => b.x - a.x)
    .flatMap(({ thing }): Manoeuvre[] => {
      const target = ({ actors }: Run): Vector => actors.find((actor) => actor.thing === thing) ?? thing;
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
