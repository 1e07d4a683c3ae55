import type { Sprite } from "#engine/model/sprites";
import type { PlatformName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { CRUMBLE, GEYSER, GEYSER_SPEED } from "../things/platforms";
import { TILE_SIZE } from "../tiles";
import { type ActorSprites, frameOf, rowOf, spriteOf } from "./actor";

export const PLATFORM_SPRITES: Readonly<Record<PlatformName, ActorSprites>> = {
  ledge: (ledge: Actor): Sprite[] => planks(ledge, "side-scroll/ledge", 4),

  platform: (platform: Actor, run: Run): Sprite[] => [
    ...[-1, 1].map((side) =>
      spriteOf(platform, "side-scroll/thruster", -13, {
        layer: "pickups",
        x: platform.x + side * (platform.thing.width / 2 - 8),
        frame: frameOf(platform, run, 4),
      }),
    ),
    ...planks(platform, "side-scroll/platform", 5),
  ],

  crumble: ({ x, y, timer, isActive }: Actor): Sprite[] => [
    {
      sheet: "side-scroll/crumble",
      layer: "pickups",
      x: x + (isActive && timer % 6 > 2 ? 1 : 0),
      y: y + 6,
      frame: isActive ? Math.ceil((2 * timer) / CRUMBLE.falls) : 0,
      // It shows faintly just before it comes back.
      alpha: isActive ? 1 : (timer - CRUMBLE.returns + CRUMBLE.falls) / (2 * CRUMBLE.falls),
    },
  ],

  ice: (ice: Actor): Sprite[] => planks(ice, "side-scroll/ice", 6),

  geyser: geyserSprites,
};

/** The sheet's frames are the left end, the middle and the right end. */
function planks(platform: Actor, sheet: string, drop: number): Sprite[] {
  return rowOf(
    platform,
    sheet,
    -drop,
    "pickups",
    (plank, count) => 1 - Number(plank === 0) + Number(plank === count - 1),
  );
}

function geyserSprites(geyser: Actor, run: Run): Sprite[] {
  const { timer, thing } = geyser;
  const style: Partial<Sprite> = { layer: "pickups", frame: Math.floor(run.tick / 3) };
  const mouth = spriteOf(geyser, "side-scroll/geyser", 5, { layer: "pickups" });
  if (timer < GEYSER.bubbles) return [mouth];
  if (!geyser.isActive) return [spriteOf(geyser, "side-scroll/spray", 14, style), mouth];

  const height = Math.min(thing.height, (timer - GEYSER.blows + 1) * 2 * GEYSER_SPEED);
  const alpha = Math.min(0.85, (GEYSER.period - timer) / 10);
  const jet = Array.from({ length: Math.floor(height / TILE_SIZE) }, (_, piece) =>
    spriteOf(geyser, "side-scroll/jet", (piece + 0.5) * TILE_SIZE, { ...style, alpha }),
  );
  return [...jet, spriteOf(geyser, "side-scroll/spray", jet.length * TILE_SIZE, { ...style, alpha }), mouth];
}
