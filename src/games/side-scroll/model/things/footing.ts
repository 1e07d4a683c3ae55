// Which platform the astronaut lands or stands on.

import type { ThingName } from "../level";
import type { Run } from "../run";
import { BODY_RADIUS } from "../terrain";
import type { Actor } from "./actor";

/** Feet this many pixels short of a platform's top still land on it. */
const LANDING_TOLERANCE = 4;

/** A platform is stood on from above, and jumped through from below. */
export function isPlatform(name: ThingName): boolean {
  return (
    name === "ledge" || name === "platform" || name === "crumble" || name === "bridge" || name === "ride"
  );
}

/** The platform that feet at `x` land on as they fall from one height to another. */
export function platformUnder({ actors }: Run, x: number, fromY: number, toY: number): Actor | undefined {
  return actors.find(
    (platform) =>
      toY >= platform.y &&
      fromY <= platform.y + LANDING_TOLERANCE &&
      platform.isActive &&
      isOver(platform, x) &&
      isPlatform(platform.thing.name),
  );
}

function isOver(platform: Actor, x: number): boolean {
  return Math.abs(x - platform.x) < platform.thing.width / 2 + BODY_RADIUS - 1;
}

export function isStoodOn(platform: Actor, { astronaut }: Run): boolean {
  return astronaut.isGrounded && Math.abs(astronaut.y - platform.y) < 1 && isOver(platform, astronaut.x);
}
