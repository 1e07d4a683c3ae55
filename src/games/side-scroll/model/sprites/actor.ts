import type { Layer, Sprite } from "#engine/model/sprites";
import { isOffBeat } from "#engine/model/units";
import { fromMiddle } from "#engine/physics/vector";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { TILE_SIZE } from "../tiles";

/** How one kind of thing looks. */
export type ActorSprites = (actor: Actor, run: Run) => Sprite[];

/** A sprite that moves with the actor, its middle `lift` pixels above the foot. */
export function spriteOf(actor: Actor, sheet: string, lift: number, style: Partial<Sprite> = {}): Sprite {
  return { sheet, layer: "enemies", x: actor.x, y: actor.y - lift, vx: actor.vx, vy: actor.vy, ...style };
}

/** A sprite for each tile of the actor's width. */
export function rowOf(
  actor: Actor,
  sheet: string,
  lift: number,
  layer: Layer,
  frameAt: (tile: number, tiles: number) => number,
): Sprite[] {
  const tiles = actor.thing.width / TILE_SIZE;
  return Array.from({ length: tiles }, (_, tile) =>
    spriteOf(actor, sheet, lift, {
      layer,
      x: actor.x + fromMiddle(tile, tiles) * TILE_SIZE,
      frame: frameAt(tile, tiles),
    }),
  );
}

/** A frame number that moves on every so many ticks, out of step with its neighbours'. */
export function frameOf({ thing }: Actor, { tick }: Run, ticksPerFrame: number): number {
  return Math.floor((tick + thing.x / 3) / ticksPerFrame);
}

/** The frame, in a sheet with one for each, of the badge that goes with a thing's name. */
export function badgeOf({ thing }: Actor, { level }: Run): number {
  return level.badges.get(thing.text) ?? 0;
}

/** The pixel by which something that trembles is off its place. */
export function shiverOf({ tick }: Run): number {
  return Number(isOffBeat(tick, 2));
}
