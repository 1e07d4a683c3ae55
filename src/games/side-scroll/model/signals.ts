// What switches and keys have turned on, and what stands open. Both outlast a life, so no death undoes them.
// They are replaced and never changed, so the autopilot's copies of a game can share them.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { clamp, length, type Vector } from "#engine/physics/vector";
import { covers, type Thing } from "./level";
import type { Run } from "./run";
import { BODY } from "./terrain";

export interface Signals {
  /** For each name that has been turned on, the tick of the level's clock at which it goes off. */
  signals: ReadonlyMap<string, number>;
  /** The ids of doors passed, blocks broken and false walls found. */
  opened: ReadonlySet<string>;
}

/** Names that choose their own badge. */
export const BADGE_NAMES: readonly string[] = ["amber", "cyan", "green", "violet", "red"];

export const FOR_GOOD: number = Number.POSITIVE_INFINITY;
const TICKING = { usual: seconds(0.5), hurried: seconds(0.25), hurriesAt: seconds(1.5) } as const;

export function ticksLeft({ signals, clock }: Run, name: string): number {
  return (signals.get(name) ?? 0) - clock;
}

export function isOn(run: Run, name: string): boolean {
  return ticksLeft(run, name) > 0;
}

export function turnOn(run: Run, name: string, ticks: number): void {
  if (ticks > ticksLeft(run, name)) run.signals = new Map(run.signals).set(name, run.clock + ticks);
}

export function namesOn(run: Run): string[] {
  return [...run.signals.keys()].filter((name) => isOn(run, name));
}

export function runningTimers(run: Run): string[] {
  return namesOn(run).filter((name) => ticksLeft(run, name) < FOR_GOOD);
}

export function soundTimers(run: Run): void {
  for (const until of run.signals.values()) {
    const left = until - run.clock;
    if (left === 0) emit(run, "time-up", run.astronaut);
    else if (left > 0 && left % (left > TICKING.hurriesAt ? TICKING.usual : TICKING.hurried) === 0)
      emit(run, "tick", run.astronaut);
  }
}

export function isOpen(run: Run, thing: Thing): boolean {
  return run.opened.has(thing.id) || (thing.name === "door" && isOn(run, thing.text));
}

export function openForGood(run: Run, { id }: Thing): void {
  if (!run.opened.has(id)) run.opened = new Set(run.opened).add(id);
}

/** The shut door or whole block at a point. */
export function barrierAt(run: Run, point: Vector): Thing | undefined {
  return run.level.barriers.find((barrier) => covers(barrier, point) && !isOpen(run, barrier));
}

/** Whether the astronaut's body, with its feet at a point, reaches into a thing's rectangle or a margin of it. */
export function bodyMeets(thing: Thing, feet: Vector, margin = 0): boolean {
  if (!covers(thing, feet, BODY.reach + margin)) return false;

  const across = feet.x - clamp(feet.x, thing.x - thing.width / 2, thing.x + thing.width / 2);
  return BODY.circles.some(({ y, radius }) => {
    const down = feet.y + y - clamp(feet.y + y, thing.y - thing.height, thing.y);
    return length(across, down) < radius + margin;
  });
}

export function isBarred(run: Run, feet: Vector): boolean {
  return run.level.barriers.some((barrier) => bodyMeets(barrier, feet) && !isOpen(run, barrier));
}

/** Whether a point is behind a false wall that has not been found. */
export function isHidden({ level, opened }: Run, { x, y }: Vector): boolean {
  return level.falseWalls.some((wall) => covers(wall, { x, y: y - 1 }) && !opened.has(wall.id));
}
