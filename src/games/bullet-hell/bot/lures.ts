import { leastBy } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import type { Circle } from "#engine/physics/collider";
import { angleTo, cos, pointAlong } from "#engine/physics/trig";
import { distance } from "#engine/physics/vector";
import { platesOf } from "../model/arena";
import type { Fight } from "../model/boss-fight";
import type { Prop, PropLook } from "../model/props";
import type { Run } from "../model/run";
import type { Perception } from "./perception";

const INVITING: readonly PropLook[] = ["keg", "bubble", "shelter"];
/** In pixels: the least size of a prop that is worth going to, and how far behind a shielded boss to be. */
const LEAST_RADIUS = 14;
const BEHIND = { reach: 130, radius: 50 } as const;
/** A bubble that is about to burst counts as this many pixels further off. */
const WANING = { ticks: seconds(1.6), pixels: 300 } as const;
/** It takes this long to notice that a prop has come. */
const NOTICE_TICKS: number = seconds(0.9);
/** In pixels: a hazard this large is a moon or a hull, which no shelter keeps out. */
const UNSTOPPABLE = 10;

export interface Lure extends Circle {
  /** The crowd of bullets stays out of it, whichever way they are heading. */
  readonly isShelter: boolean;
}

/** The place that an attack invites the ship to: a keg, a bubble, a shelter, or the open side of a shield. */
export function lureOf(run: Run): Lure | undefined {
  return run.fight ? (behindShield(run, run.fight) ?? nearestProp(run, run.fight)) : undefined;
}

/** What there is still to fear in a shelter. */
export function fromShelter(perception: Perception): Perception {
  return {
    ...perception,
    faint: [],
    hazards: perception.hazards.filter(({ radius }) => radius > UNSTOPPABLE),
  };
}

function behindShield({ ship, space }: Run, { boss }: Fight): Lure | undefined {
  const plates = platesOf(space, boss);
  const middle = plates[Math.floor(plates.length / 2)];
  if (!middle || cos(angleTo(boss, ship) - middle.rotation) < 0.8) return undefined;
  return { ...pointAlong(boss, middle.rotation, -BEHIND.reach), radius: BEHIND.radius, isShelter: false };
}

function nearestProp({ ship, space }: Run, { props }: Fight): Lure | undefined {
  const inviting = props.filter(
    ({ look, radius, age, x }) =>
      INVITING.includes(look) && radius >= LEAST_RADIUS && age >= NOTICE_TICKS && x > 0 && x < space.width,
  );
  if (inviting.length === 0) return undefined;

  const isWaning = ({ look, ticksLeft }: Prop): boolean => look === "bubble" && ticksLeft < WANING.ticks;
  const { x, y, radius, look } = leastBy(
    inviting,
    (prop) => distance(prop, ship) + (isWaning(prop) ? WANING.pixels : 0),
  );
  return { x, y, radius, isShelter: look !== "keg" };
}
