import type { Sprite } from "#engine/model/sprites";
import type { PickupName, ThingName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import type { ActorSprites } from "./actor";
import { ENEMY_SPRITES } from "./enemies";
import { FORCE_SPRITES } from "./forces";
import { LANDMARK_SPRITES } from "./landmarks";
import { LOCK_SPRITES } from "./locks";
import { NATIVE_SPRITES } from "./natives";
import { OBSTACLE_SPRITES } from "./obstacles";
import { pickupSprites } from "./pickups";
import { PLATFORM_SPRITES } from "./platforms";
import { PROP_SPRITES } from "./props";

/** Pickups all look alike but for their sheets. */
const SPRITES: Readonly<Partial<Record<ThingName, ActorSprites>>> = {
  ...OBSTACLE_SPRITES,
  ...ENEMY_SPRITES,
  ...PLATFORM_SPRITES,
  ...LANDMARK_SPRITES,
  ...PROP_SPRITES,
  ...NATIVE_SPRITES,
  ...FORCE_SPRITES,
  ...LOCK_SPRITES,
} satisfies Record<Exclude<ThingName, PickupName>, ActorSprites>;

export function thingSprites(actor: Actor, run: Run): Sprite[] {
  return (SPRITES[actor.thing.name] ?? pickupSprites)(actor, run);
}
