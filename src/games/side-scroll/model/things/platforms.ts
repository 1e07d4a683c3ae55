import type { Sprite } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { cos, TURN } from "#engine/physics/trig";
import { GRAVITY, throwUp } from "../astronaut/movement";
import { slideAcross, slideDown } from "../astronaut/sliding";
import type { PlatformName, ThingName } from "../level";
import type { Run } from "../run";
import { BODY_RADIUS } from "../terrain";
import { TILE_SIZE } from "../tiles";
import { type Actor, beatOf, emitInSight, frameOf, rowOf, spriteOf, type ThingKind, travelTo } from "./actor";

/** Feet this many pixels short of a platform's top still land on it. */
const LANDING_TOLERANCE = 4;

/** Ticks from the first step on it. */
const CRUMBLE = { falls: seconds(0.55), returns: seconds(3.5) } as const;
/** A geyser rests, then bubbles as a warning, then blows. */
const GEYSER = { period: seconds(2.4), bubbles: seconds(0.6), blows: seconds(1.1) } as const;
/** In pixels from its middle, and in pixels a tick. */
const GEYSER_REACH = 14;
const GEYSER_SPEED = 7.5;

export const PLATFORMS: Readonly<Record<PlatformName, ThingKind>> = {
  ledge: { sprites: (ledge: Actor): Sprite[] => planks(ledge, "side-scroll/ledge", 4) },

  platform: {
    act(platform: Actor, run: Run): void {
      const { period } = platform.thing;
      const carries = isStoodOn(platform, run);
      travelTo(platform, (1 - cos((TURN * beatOf(platform, run, period)) / period)) / 2);
      if (!carries) return;

      slideAcross(run, platform.vx);
      slideDown(run, platform.vy);
    },
    sprites: (platform: Actor, run: Run): Sprite[] => [
      ...[-1, 1].map((side) =>
        spriteOf(platform, "side-scroll/thruster", -13, {
          layer: "pickups",
          x: platform.x + side * (platform.thing.width / 2 - 8),
          frame: frameOf(platform, run, 4),
        }),
      ),
      ...planks(platform, "side-scroll/platform", 5),
    ],
  },

  crumble: {
    act(block: Actor, run: Run): void {
      if (block.timer === 0 && !isStoodOn(block, run)) return;

      block.timer = (block.timer + 1) % CRUMBLE.returns;
      block.isActive = block.timer < CRUMBLE.falls;
      if (block.timer === 1) emit(run, "crack", block);
      if (block.timer === CRUMBLE.falls) emit(run, "collapse", block, { sheet: "side-scroll/crumble" });
    },
    sprites: ({ x, y, timer, isActive }: Actor): Sprite[] => [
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
  },

  ice: {
    act(ice: Actor, run: Run): void {
      if (isStoodOn(ice, run)) run.astronaut.isOnIce = true;
    },
    sprites: (ice: Actor): Sprite[] => planks(ice, "side-scroll/ice", 6),
  },

  geyser: {
    act(geyser: Actor, run: Run): void {
      const { astronaut, level } = run;
      geyser.timer = beatOf(geyser, run, GEYSER.period);
      geyser.isActive = geyser.timer >= GEYSER.blows;
      if (geyser.timer === GEYSER.blows) emitInSight(run, "geyser", geyser);

      const toTop = astronaut.y - (geyser.y - geyser.thing.height);
      const isInJet = Math.abs(astronaut.x - geyser.x) < GEYSER_REACH && toTop > 0 && astronaut.y <= geyser.y;
      if (!geyser.isActive || !isInJet) return;

      const speed = Math.min(GEYSER_SPEED, Math.sqrt(2 * GRAVITY * level.gravity * toTop));
      if (speed > -astronaut.vy) throwUp(astronaut, speed);
    },
    sprites: geyserSprites,
  },
};

/** A platform is stood on from above, and jumped through from below. */
export function isPlatform(name: ThingName): boolean {
  return name === "ledge" || name === "platform" || name === "crumble";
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

function isStoodOn(platform: Actor, { astronaut }: Run): boolean {
  return astronaut.isGrounded && Math.abs(astronaut.y - platform.y) < 1 && isOver(platform, astronaut.x);
}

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
