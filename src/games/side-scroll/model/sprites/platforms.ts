import type { Sprite } from "#engine/model/sprites";
import { isOffBeat, seconds } from "#engine/model/units";
import type { PlatformName } from "../level";
import type { Run } from "../run";
import { ticksLeft } from "../signals";
import type { Actor } from "../things/actor";
import { CRUMBLE, GEYSER, GEYSER_SPEED } from "../things/platforms";
import { TILE_SIZE } from "../tiles";
import { type ActorSprites, badgeOf, frameOf, rowOf, spriteOf } from "./actor";

/** A timed bridge flickers for its last ticks. */
const BRIDGE_WARNING: number = seconds(1);

export const PLATFORM_SPRITES: Readonly<Record<PlatformName, ActorSprites>> = {
  ledge: (ledge: Actor): Sprite[] => planks(ledge, "side-scroll/ledge", 4),

  platform: (platform: Actor, run: Run): Sprite[] => [
    ...thrusters(platform, run, 13),
    ...planks(platform, "side-scroll/platform", 5),
    ...(platform.thing.text
      ? [spriteOf(platform, "side-scroll/badge", -8, { layer: "pickups", frame: badgeOf(platform, run) })]
      : []),
  ],

  ride: (ride: Actor, run: Run): Sprite[] => [
    ...(ride.mode === "moving" ? thrusters(ride, run, 17) : []),
    ...planks(ride, "side-scroll/ride", 7),
  ],

  bridge(bridge: Actor, run: Run): Sprite[] {
    const left = ticksLeft(run, bridge.thing.text);
    const alpha = left > 0 && left < BRIDGE_WARNING && isOffBeat(left, 10) ? 0.5 : 1;
    const frame = badgeOf(bridge, run);
    const tiles = rowOf(
      bridge,
      bridge.isActive ? "side-scroll/bridge" : "side-scroll/bridge-off",
      -4,
      "pickups",
      () => frame,
    );
    const badge = spriteOf(bridge, "side-scroll/badge", -8, {
      layer: "pickups",
      frame,
      alpha: bridge.isActive ? 1 : 0.6,
    });
    return [...tiles.map((tile) => ({ ...tile, alpha })), badge];
  },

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

function thrusters(platform: Actor, run: Run, drop: number): Sprite[] {
  return [-1, 1].map((side) =>
    spriteOf(platform, "side-scroll/thruster", -drop, {
      layer: "pickups",
      x: platform.x + side * (platform.thing.width / 2 - 8),
      frame: frameOf(platform, run, 4),
    }),
  );
}
