// A mothership and its parts.

import type { Moving } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import { type Body, disc, type Shape } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { MIDDLE } from "../field";
import { MOTHERSHIPS, type MothershipClass } from "./designs";

export const POD_HEALTH = 5;
/** Where it shows itself on its way in, and where its wreck falls: low enough to share a close-up with the cannon. */
export const CENTRE_STAGE: Vector = { x: MIDDLE, y: 150 };
export const ARRIVAL_TICKS: number = seconds(3);

const POD_SHAPE: Shape = disc(11);
const CORE_SHAPE: Shape = disc(12);
/** The pods and the core hang this far below the ship's middle. */
const KEEL = 16;

const REST_TICKS = { calm: seconds(0.9), enraged: seconds(0.3) } as const;
export const CHARGE_TICKS: number = seconds(0.9);

export interface Pod {
  readonly offset: number;
  health: number;
  flashTimer: number;
}

export interface Mothership extends Required<Moving> {
  readonly class: MothershipClass;
  /** While any is left, a shield covers the hull and the core. */
  pods: Pod[];
  hull: number;
  flashTimer: number;
  direction: 1 | -1;
  /** Ticks since it came. */
  age: number;
  /** Counts the attacks so far. */
  turn: number;
  /** Ticks into the attack: negative while it rests and then charges. */
  attackAge: number;
  /** Where the beam ends, while it burns. */
  beamEnd: number | null;
  /** How far its mirrors have turned, in radians. */
  spin: number;
  /** Ticks for which its shell stays open. */
  openTimer: number;
  /** Ticks since the hull gave way. */
  burnAge: number;
}

export function hullBody({ x, y, class: shipClass }: Mothership): Body {
  return { x, y, shape: MOTHERSHIPS[shipClass].shape };
}

export function coreBody({ x, y }: Mothership): Body {
  return { x, y: y + KEEL, shape: CORE_SHAPE };
}

export function podBody({ x, y }: Mothership, { offset }: Pod): Body {
  return { x: x + offset, y: y + KEEL, shape: POD_SHAPE };
}

/** With half of its hull gone, it patrols faster and rests less. */
export function isEnraged({ hull, class: shipClass }: Mothership): boolean {
  return hull <= MOTHERSHIPS[shipClass].hull / 2;
}

/** On its way in it neither attacks nor can be hurt. */
export function isArriving({ age }: Mothership): boolean {
  return age < ARRIVAL_TICKS;
}

export function breakOffAttack(ship: Mothership): void {
  ship.attackAge = -REST_TICKS[isEnraged(ship) ? "enraged" : "calm"] - CHARGE_TICKS;
  ship.beamEnd = null;
}
