import { blinkAlpha } from "#engine/model/hit-flash";
import type { Sprite } from "#engine/model/sprites";
import { TURN } from "#engine/physics/trig";
import { type Astronaut, FULL_HEALTH } from "../astronaut/astronaut";
import { ROLL_TICKS } from "../astronaut/movement";
import { isSwallowed } from "../phases/dying";
import { diveFraction, divePoint } from "../phases/leaving";
import type { Run } from "../run";
import { ASTRONAUT_SHEETS, type AstronautPose } from "./astronaut-sheets";

export const HALF_HEIGHT = 14;
const ROLL_FRAMES = 8;
const LAST_DEATH_FRAME = 5;
export const PIXELS_PER_RUN_FRAME = 8;
/** The fraction by which a jump stretches the sprite, and a landing squashes it. */
const STRETCH = 0.22;
const GULP_TICKS = 14;

export function astronautSprite(run: Run): Sprite {
  const { astronaut } = run;
  const { x, y, lastX, lastY, facing, health, safeTimer } = astronaut;
  const [pose, frame] = poseOf(run);
  const wear = health > (2 * FULL_HEALTH) / 3 ? 0 : health > FULL_HEALTH / 3 ? 1 : 2;

  const isPlaying = run.phase === "play";
  const stretch = isPlaying ? astronaut.stretch * STRETCH : 0;
  const dive = diveFraction(run);
  const gulp = isSwallowed(run) ? (run.phase === "lost" ? 1 : Math.min(1, run.phaseAge / GULP_TICKS)) : 0;
  const size = 1 - dive * dive - gulp;
  const middle = divePoint(run, { x, y: y - HALF_HEIGHT * (1 + stretch) });

  return {
    sheet: ASTRONAUT_SHEETS[pose][wear],
    layer: "player",
    x: middle.x,
    y: middle.y,
    vx: x - lastX,
    vy: y - lastY,
    frame,
    rotation: facing * dive * TURN,
    scaleX: facing * size * (1 - stretch),
    scaleY: size * (1 + stretch),
    alpha: isPlaying ? blinkAlpha(safeTimer) : 1,
    flash: isPlaying && run.hitStop > 0 && astronaut.stunTimer > 0,
  };
}

function poseOf(run: Run): [AstronautPose, frame: number] {
  const { astronaut, tick, phase, phaseAge } = run;
  if (phase === "lost") return ["death", LAST_DEATH_FRAME];
  if (phase === "dying") return ["death", Math.min(LAST_DEATH_FRAME, phaseAge / 7)];
  if (phase !== "play") return [diveFraction(run) > 0 ? "jump" : "idle", tick / 10];

  if (astronaut.stunTimer > 0) return ["hurt", tick / 4];
  if (astronaut.rollTimer > 0) return ["roll", ROLL_FRAMES * (1 - astronaut.rollTimer / ROLL_TICKS)];
  if (!isOnFoot(astronaut)) return [astronaut.vy < 0 ? "jump" : "fall", tick / 6];
  if (Math.abs(astronaut.vx) < 0.3) return ["idle", tick / 10];
  return [astronaut.isSprinting ? "sprint" : "run", astronaut.stride / PIXELS_PER_RUN_FRAME];
}

/** The first moment past a ledge still looks like running, as it still allows a jump. */
function isOnFoot({ isGrounded, ledgeGrace }: Astronaut): boolean {
  return isGrounded || ledgeGrace > 2;
}
