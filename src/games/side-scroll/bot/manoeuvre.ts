import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Intent } from "../model/astronaut/intent";
import { AIR_ACCELERATION } from "../model/astronaut/movement";
import type { Run } from "../model/run";
import { simulateTick } from "./look-ahead";

/** One short piece of play, from a footing to the next. It steers for its target as a player would. */
export interface Manoeuvre {
  target(run: Run): Vector;
  /** A hop lets go of the button early. A double jump always uses the air jump; the others only to be saved. */
  readonly jump?: "hop" | "full" | "double";
  readonly sprints?: boolean;
  readonly rolls?: boolean;
  /** Rises straight up until it is as high as the target, to get round an overhang or over a boss. */
  readonly risesFirst?: boolean;
  /** Waits at this geyser's mouth to be thrown, and only then makes for the target. */
  readonly geyser?: Vector;
}

/** A manoeuvre on the ground lasts this many ticks. */
const STRIDE = 10;
const HOP_TICKS = 7;
const LONGEST: number = seconds(5);
// In pixels.
const CLOSE_ENOUGH = 3;
const RESCUE_HEIGHT = 10;

export function towards(point: Vector): () => Vector {
  return (): Vector => point;
}

/** Plays a manoeuvre on a copy of the game, and returns the input of each tick. */
export function perform(copy: Run, manoeuvre: Manoeuvre): Intent[] {
  const { astronaut } = copy;
  const intents: Intent[] = [];
  const isInAir = !astronaut.isGrounded;
  let isWaitingForJet = manoeuvre.geyser !== undefined;

  do {
    if (astronaut.isThrown && astronaut.vy < 0) isWaitingForJet = false;
    const intent = decide(copy, manoeuvre, intents.length, isWaitingForJet);
    simulateTick(copy, intent);
    intents.push(intent);

    const isLongEnough = intents.length >= STRIDE || isInAir;
    if (astronaut.isGrounded && isLongEnough && !isWaitingForJet && astronaut.rollTimer === 0) break;
  } while (copy.phase === "play" && intents.length < LONGEST);
  return intents;
}

function decide(copy: Run, manoeuvre: Manoeuvre, tick: number, isWaitingForJet: boolean): Intent {
  const { jump, geyser, risesFirst, sprints = false, rolls = false } = manoeuvre;
  const { x, y, vx, vy, isGrounded, hasAirJump, ledgeGrace, isThrown } = copy.astronaut;
  const target = manoeuvre.target(copy);

  const isBelow = y > target.y;
  const staysInJet = geyser && (isWaitingForJet || (isThrown && vy < 0 && isBelow && risesFirst));
  const holdsBack = risesFirst && isBelow && (vy < 0 || hasAirJump);
  const goal = staysInJet ? geyser.x : holdsBack ? x : target.x;

  const isFalling = !isGrounded && vy > 0 && ledgeGrace === 0 && !isWaitingForJet;
  const fallsShort =
    y > target.y - RESCUE_HEIGHT && (isBelow || Math.abs(target.x - x) > 4 * Math.abs(vx) + 8);
  const jumpsAgain = hasAirJump && isFalling && (jump === "double" || fallsShort);
  const takesOff = tick === 0 && jump !== undefined && !geyser && (isGrounded || ledgeGrace > 1);

  return {
    steer: steerFor(goal - x, vx),
    startsJump: takesOff || jumpsAgain,
    holdsJump:
      takesOff ||
      jumpsAgain ||
      (!isGrounded && (!hasAirJump || (jump === "hop" ? tick < HOP_TICKS : jump !== undefined))),
    sprints,
    startsRoll: rolls && tick === 0,
  };
}

/** Full speed ahead, until it is time to brake. */
function steerFor(gap: number, speed: number): number {
  const left = gap - (speed * Math.abs(speed)) / (2 * AIR_ACCELERATION);
  return Math.abs(left) < CLOSE_ENOUGH ? 0 : Math.sign(left);
}
