// The things that are awake: only those in the stretches around the astronaut.

import { disc, type Shape, touches } from "#engine/physics/collider";
import { type PropName, STRETCH, type Thing, type ThingName } from "../level";
import type { Run } from "../run";
import type { Actor, ThingKind } from "./actor";
import { ENEMIES } from "./enemies";
import { FORCES } from "./forces";
import { LANDMARKS } from "./landmarks";
import { LOCKS } from "./locks";
import { NATIVES } from "./natives";
import { OBSTACLES } from "./obstacles";
import { isOneOff, PICKUPS } from "./pickups";
import { PLATFORMS } from "./platforms";

const KINDS: ReadonlyMap<string, ThingKind> = new Map(
  Object.entries({
    ...OBSTACLES,
    ...ENEMIES,
    ...PLATFORMS,
    ...PICKUPS,
    ...LANDMARKS,
    ...NATIVES,
    ...FORCES,
    ...LOCKS,
  } satisfies Record<Exclude<ThingName, PropName>, ThingKind>),
);

/** Enough to cover the stage wherever the camera stands. */
const STRETCHES_EACH_SIDE = 5;
/** Scenery does nothing. */
const PROP: ThingKind = {};
const INTANGIBLE: Shape = disc(0);

export function kindOf({ name }: Thing): ThingKind {
  return KINDS.get(name) ?? PROP;
}

/** Does its work only when the astronaut has crossed into another stretch. */
export function wakeThings(run: Run): void {
  const stretch = Math.floor(run.astronaut.x / STRETCH);
  if (stretch === run.stretch) return;
  run.stretch = stretch;

  const { stretches } = run.level;
  const near = new Set(
    stretches.slice(Math.max(0, stretch - STRETCHES_EACH_SIDE), stretch + STRETCHES_EACH_SIDE + 1).flat(),
  );
  const isStillNear = ({ thing, x }: Actor): boolean =>
    near.delete(thing) || Math.abs(x - run.astronaut.x) < STRETCHES_EACH_SIDE * STRETCH;
  const isTaken = ({ id, name }: Thing): boolean => (isOneOff(name) ? run.paid : run.gone).has(id);

  run.actors = run.actors.filter(isStillNear);
  for (const thing of near) if (!isTaken(thing)) run.actors.push(wake(thing));
}

export function wake(thing: Thing): Actor {
  const { x, y } = thing;
  const shape = kindOf(thing).shape ?? INTANGIBLE;
  return {
    thing,
    shape,
    x,
    y,
    vx: 0,
    vy: 0,
    facing: -1,
    timer: 0,
    mode: "resting",
    isActive: true,
    isGone: false,
  };
}

export function moveThings(run: Run): void {
  for (const actor of run.actors) kindOf(actor.thing).act?.(actor, run);
}

export function touchThings(run: Run): void {
  for (const actor of run.actors) {
    if (run.phase !== "play") return;
    if (actor.isActive && touches(actor, run.astronaut)) kindOf(actor.thing).touch?.(actor, run);
    if (!actor.isGone) continue;

    run.gone.add(actor.thing.id);
    run.actors = run.actors.filter((other) => other !== actor);
  }
}
