import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { cos, TURN } from "#engine/physics/trig";
import { GRAVITY, gravityAt, throwUp } from "../astronaut/movement";
import { slideAcross, slideDown } from "../astronaut/sliding";
import type { PlatformName } from "../level";
import type { Run } from "../run";
import { isOn } from "../signals";
import { type Actor, beatOf, emitInSight, type ThingKind, travelTo } from "./actor";
import { isStoodOn } from "./footing";
import { driveRide } from "./ride";

/** Ticks from the first step on it. */
export const CRUMBLE = { falls: seconds(0.55), returns: seconds(3.5) } as const;
/** A geyser rests, then bubbles as a warning, then blows. */
export const GEYSER = { period: seconds(2.4), bubbles: seconds(0.6), blows: seconds(1.1) } as const;
/** In pixels from its middle, and in pixels a tick. */
const GEYSER_REACH = 14;
export const GEYSER_SPEED = 7.5;

export const PLATFORMS: Readonly<Record<PlatformName, ThingKind>> = {
  ledge: {},

  bridge: {
    act(bridge: Actor, run: Run): void {
      bridge.isActive = isOn(run, bridge.thing.text);
    },
  },

  platform: {
    /** One with a name sets off only while that is on, and always finishes its round. */
    act(platform: Actor, run: Run): void {
      const { period, text: name } = platform.thing;
      const carries = isStoodOn(platform, run);
      if (name && (platform.timer > 0 || isOn(run, name))) platform.timer = (platform.timer + 1) % period;

      const beat = name ? platform.timer : beatOf(platform, run, period);
      travelTo(platform, (1 - cos((TURN * beat) / period)) / 2);
      if (carries) carry(platform, run);
    },
  },

  ride: {
    act(ride: Actor, run: Run): void {
      const carries = isStoodOn(ride, run);
      driveRide(ride, run, carries);
      if (carries) carry(ride, run);
    },
  },

  crumble: {
    act(block: Actor, run: Run): void {
      if (block.timer === 0 && !isStoodOn(block, run)) return;

      block.timer = (block.timer + 1) % CRUMBLE.returns;
      block.isActive = block.timer < CRUMBLE.falls;
      if (block.timer === 1) emit(run, "crack", block);
      if (block.timer === CRUMBLE.falls) emit(run, "collapse", block, { sheet: "side-scroll/crumble" });
    },
  },

  ice: {
    act(ice: Actor, run: Run): void {
      if (isStoodOn(ice, run)) run.astronaut.isOnIce = true;
    },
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

      const speed = Math.min(GEYSER_SPEED, Math.sqrt(2 * GRAVITY * gravityAt(level, astronaut) * toTop));
      if (speed > -astronaut.vy) throwUp(astronaut, speed);
    },
  },
};

function carry({ vx, vy }: Actor, run: Run): void {
  slideAcross(run, vx);
  slideDown(run, vy);
}
