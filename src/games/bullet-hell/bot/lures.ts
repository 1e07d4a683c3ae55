import { leastBy } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import type { Circle } from "#engine/physics/collider";
import { angleTo, pointAlong } from "#engine/physics/trig";
import { distance } from "#engine/physics/vector";
import { platesOf } from "../model/arena";
import type { Prop, PropLook } from "../model/props";
import type { Run } from "../model/run";
import { isInLineOfFire } from "../model/sector/space";

const INVITING: readonly PropLook[] = ["keg", "bubble", "shelter"];
/** In pixels: the least size of a prop that is worth going to, and how far behind a shielded boss to be. */
const LEAST_RADIUS = 14;
const BEHIND = { reach: 130, radius: 50 } as const;
/** A prop that is about to go counts as this many pixels further off. */
const WANING = { ticks: seconds(1.6), pixels: 300 } as const;
/** It takes this long to notice that a prop has come. */
const NOTICE_TICKS: number = seconds(0.9);

/** The place that an attack invites the ship to: a keg, a bubble, a shelter, or the open side of a shield. */
export function lureOf({ fight, ship, space }: Run): Circle | undefined {
  if (!fight) return undefined;

  const { boss, props } = fight;
  if (platesOf(space, boss).length > 0 && !isInLineOfFire(space, ship, boss))
    return { ...pointAlong(boss, angleTo(ship, boss), BEHIND.reach), radius: BEHIND.radius };

  const isInviting = ({ look, radius, age, x }: Prop): boolean =>
    INVITING.includes(look) && radius >= LEAST_RADIUS && age >= NOTICE_TICKS && x > 0 && x < space.width;
  const inviting = props.filter(isInviting);
  if (inviting.length === 0) return undefined;
  return leastBy(
    inviting,
    (prop) =>
      distance(prop, ship) + (prop.look === "bubble" && prop.ticksLeft < WANING.ticks ? WANING.pixels : 0),
  );
}
