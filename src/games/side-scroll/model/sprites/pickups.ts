import type { Sprite } from "#engine/model/sprites";
import { sin } from "#engine/physics/trig";
import { wasFoundBefore } from "../journey";
import type { PickupName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { LIFT } from "../things/pickups";
import { frameOf, spriteOf } from "./actor";

export const PICKUP_SHEETS: Readonly<Record<PickupName, string>> = {
  crystal: "side-scroll/crystal",
  relic: "side-scroll/relic",
  life: "side-scroll/life",
  health: "side-scroll/health",
  "full-heal": "side-scroll/full-heal",
  shield: "side-scroll/shield",
  boost: "side-scroll/boost",
  toxin: "side-scroll/toxin",
  brittle: "side-scroll/brittle",
  sludge: "side-scroll/sludge",
};

export function pickupSprites(pickup: Actor, run: Run): Sprite[] {
  const sheet = PICKUP_SHEETS[pickup.thing.name as PickupName];
  const bob = 1.5 * sin(run.tick / 16 + pickup.x / 40);
  const sprite = spriteOf(pickup, sheet, LIFT + bob, { layer: "pickups", frame: frameOf(pickup, run, 9) });
  return [wasFoundBefore(run, pickup.thing.id) ? { ...sprite, alpha: 0.4 } : sprite];
}
