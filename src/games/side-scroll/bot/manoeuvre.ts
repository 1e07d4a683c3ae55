import { seconds } from "#engine/model/units";
import { distance, type Vector } from "#engine/physics/vector";
import type { Intent } from "../model/astronaut/intent";
import { AIR_ACCELERATION } from "../model/astronaut/movement";
import type { Thing } from "../model/level";
import type { Run } from "../model/run";
import { bodyMeets, isOpen } from "../model/signals";
import { TILE_SIZE } from "../model/tiles";
import { simulateTick } from "./look-ahead";

/** A geyser, spring, updraft or jetpack to pass through, and the height to reach after it. */
export interface Launch {
  readonly at: Vector;
  readonly launcher: Thing;
  readonly peak?: number;
}

/** One short piece of play, from a footing to the next. It steers for its target as a player would. */
export interface Manoeuvre {
  target(run: Run): Vector;
  /** A hop lets go of the button early. A double jump always uses the air jump; the others only to be saved. */
  readonly jump?: "hop" | "full" | "double";
  readonly sprints?: boolean;
  readonly rolls?: boolean;
  /** Rises straight up until it is as high as the target, to get round an overhang or over a boss. */
  readonly risesFirst?: boolean;
  /** The height to rise to, if that is above the target. */
  readonly peak?: number;
  /** Makes for each of these in turn to be thrown, and only then for the target. */
  readonly via?: readonly Launch[];
  /** Jumps to the first of them, where it would else walk. */
  readonly leapsFirst?: boolean;
}

/** A manoeuvre on the ground lasts this many ticks. */
const STRIDE = 10;
const HOP_TICKS = 7;
const LONGEST = { jump: seconds(5), flight: seconds(12) } as const;
// In pixels.
const CLOSE_ENOUGH = 3;
const RESCUE_HEIGHT = 10;
const BLOCK_REACH = 8;
/** A jetpack cruises so far above its target, by where it will be in so many ticks. */
const CRUISE = { height: 12, ticks: 5 } as const;

export function towards(point: Vector): () => Vector {
  return (): Vector => point;
}

/** Plays a manoeuvre on a copy of the game, and returns the input of each tick. */
export function perform(copy: Run, manoeuvre: Manoeuvre): Intent[] {
  const { astronaut } = copy;
  const { via = [] } = manoeuvre;
  const intents: Intent[] = [];
  const isInAir = !astronaut.isGrounded;
  const longest = via.length > 0 || astronaut.fuel > 0 ? LONGEST.flight : LONGEST.jump;
  let passed = 0;

  do {
    if (via[passed] && isLaunched(copy, via[passed] as Launch)) passed++;
    const intent = decide(copy, manoeuvre, intents.length, via[passed - 1], via[passed]);
    simulateTick(copy, intent);
    intents.push(intent);

    const isLongEnough = intents.length >= STRIDE || isInAir;
    const isOnItsWay = passed === 0 && via.length > 0 && intents.length < LONGEST.jump;
    if (astronaut.isGrounded && isLongEnough && !isOnItsWay && astronaut.rollTimer === 0) break;
  } while (copy.phase === "play" && intents.length < longest);
  return intents;
}

function isLaunched({ astronaut }: Run, { launcher }: Launch): boolean {
  if (launcher.name === "jetpack")
    return astronaut.fuel >= launcher.period - 1 && distance(astronaut, launcher) < 2 * TILE_SIZE;
  const isAtIt =
    Math.abs(astronaut.x - launcher.x) < launcher.width / 2 + TILE_SIZE &&
    astronaut.y > launcher.y - launcher.height;
  return isAtIt && astronaut.isThrown && astronaut.vy < 0;
}

/** `last` and `next` are the launches on either side of this moment. */
function decide(copy: Run, manoeuvre: Manoeuvre, tick: number, last?: Launch, next?: Launch): Intent {
  const { jump, risesFirst, leapsFirst, sprints = false, rolls = false } = manoeuvre;
  const { x, y, vx, vy, isGrounded, hasAirJump, ledgeGrace, isThrown, fuel } = copy.astronaut;
  const target = next?.at ?? manoeuvre.target(copy);
  const peak = Math.min(target.y, (last ? last.peak : manoeuvre.peak) ?? Infinity);
  const isWalkingUp = next !== undefined && !last && !leapsFirst;

  const isBelow = y > target.y;
  const isRising = risesFirst && !isWalkingUp && y > peak && (vy < 0 || hasAirJump);
  const staysInJet = last && isThrown && vy < 0 && last.launcher.name !== "jetpack";
  const goal = isRising ? (staysInJet ? last.at.x : x) : target.x;

  const isFalling = !isGrounded && vy > 0 && ledgeGrace === 0 && !isWalkingUp;
  const isFar = Math.abs(target.x - x) > 4 * Math.abs(vx) + 8;
  const fallsShort = y > target.y - RESCUE_HEIGHT && (isBelow || isFar);
  const jumpsAgain = hasAirJump && isFalling && (jump === "double" || fallsShort);
  const takesOff = tick === 0 && jump !== undefined && !isWalkingUp && (isGrounded || ledgeGrace > 1);

  const needsThrust =
    y + vy * CRUISE.ticks > (isFar ? peak - CRUISE.height : target.y - CLOSE_ENOUGH) && (isFar || isBelow);
  const holdsOn = hasAirJump
    ? jump === "hop"
      ? tick < HOP_TICKS
      : jump !== undefined
    : fuel === 0 || needsThrust || (vy < 0 && !isThrown);

  return {
    steer: steerFor(goal - x, vx),
    startsJump: takesOff || jumpsAgain,
    holdsJump: takesOff || jumpsAgain || (!isGrounded && holdsOn),
    sprints,
    startsRoll: (rolls && tick === 0) || isAtBlock(copy, target),
  };
}

/** Whether a roll is ready, and a block lies between the body and its target. */
function isAtBlock(run: Run, target: Vector): boolean {
  const { x, y, rollRestTimer } = run.astronaut;
  const step = (gap: number): number => (Math.abs(gap) < TILE_SIZE / 2 ? 0 : Math.sign(gap) * BLOCK_REACH);
  const isInTheWay = (block: Thing): boolean =>
    bodyMeets(block, { x: x + step(target.x - x), y }) || bodyMeets(block, { x, y: y + step(target.y - y) });
  return (
    rollRestTimer === 0 &&
    run.level.barriers.some((block) => block.name === "block" && isInTheWay(block) && !isOpen(run, block))
  );
}

/** Full speed ahead, until it is time to brake. */
function steerFor(gap: number, speed: number): number {
  const left = gap - (speed * Math.abs(speed)) / (2 * AIR_ACCELERATION);
  return Math.abs(left) < CLOSE_ENOUGH ? 0 : Math.sign(left);
}
