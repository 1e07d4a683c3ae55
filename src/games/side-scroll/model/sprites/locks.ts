import type { Sprite } from "#engine/model/sprites";
import { QUARTER_TURN, sin } from "#engine/physics/trig";
import { type LockName, tilesOf } from "../level";
import type { Run } from "../run";
import { isOn, isOpen } from "../signals";
import type { Actor } from "../things/actor";
import { DOOR_TICKS } from "../things/locks";
import { LIFT } from "../things/pickups";
import { TILE_SIZE } from "../tiles";
import { type ActorSprites, badgeOf, spriteOf } from "./actor";

/** A tall door wears its badge no higher than this, in pixels. */
const BADGE_HEIGHT = 40;

export const LOCK_SPRITES: Readonly<Record<LockName, ActorSprites>> = {
  switch: lever("side-scroll/switch", "side-scroll/switch-on"),

  "timed-switch": lever("side-scroll/timed-switch", "side-scroll/timed-switch-on"),

  key: (key: Actor, run: Run): Sprite[] =>
    isOn(run, key.thing.text)
      ? []
      : [
          spriteOf(key, "side-scroll/key", LIFT + 2 * sin(run.tick / 14), {
            layer: "pickups",
            frame: badgeOf(key, run),
          }),
        ],

  /** Each slat turns edge on as it opens. */
  door(door: Actor, run: Run): Sprite[] {
    const { width, height } = door.thing;
    const frame = badgeOf(door, run);
    const shut = 1 - door.timer / DOOR_TICKS;
    const style = width > height ? { frame, rotation: QUARTER_TURN } : { frame };

    const frames = tiled(door, "side-scroll/doorway", style);
    if (shut === 0) return frames;
    const badge = spriteOf(door, "side-scroll/badge", Math.min(height / 2, BADGE_HEIGHT), {
      layer: "pickups",
      frame,
      alpha: shut,
    });
    return [...frames, ...tiled(door, "side-scroll/door", { ...style, scaleY: shut }), badge];
  },

  block: (block: Actor, run: Run): Sprite[] =>
    isOpen(run, block.thing) ? [] : tiled(block, "side-scroll/block"),

  /** Hairline cracks give it away to a sharp eye. */
  "false-wall": (wall: Actor, run: Run): Sprite[] =>
    isOpen(run, wall.thing)
      ? []
      : [-1, 1].map((side) =>
          spriteOf(wall, "side-scroll/cracks", TILE_SIZE / 2, {
            layer: "terrain",
            x: wall.x + (side * (wall.thing.width - TILE_SIZE)) / 2,
            scaleX: side,
          }),
        ),
};

function lever(off: string, on: string): ActorSprites {
  return (post: Actor, run: Run): Sprite[] => [
    spriteOf(post, isOn(run, post.thing.text) ? on : off, 14, {
      layer: "pickups",
      frame: badgeOf(post, run),
    }),
  ];
}

function tiled({ thing }: Actor, sheet: string, style: Partial<Sprite> = {}): Sprite[] {
  return [...tilesOf(thing)].map(([column, row]) => ({
    sheet,
    layer: "pickups",
    x: (column + 0.5) * TILE_SIZE,
    y: (row + 0.5) * TILE_SIZE,
    frame: column + row,
    ...style,
  }));
}
