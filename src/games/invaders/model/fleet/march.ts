import { moveTo } from "#engine/model/motion";
import type { Moving } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { CANNON_ROW, COLUMN_WIDTH, LEFT_WALL, MIDDLE, RIGHT_WALL, ROW_HEIGHT } from "../field";
import type { Invaders } from "../state";
import type { Formation } from "../wave";
import { type Alien, createAlien, isAway, postsOf } from "./aliens";
import { homeOf, MOVEMENTS, type MovementName, radiusOf } from "./movements";

/** The milliseconds between steps, with at most so many aliens left. */
const QUICKENING: readonly (readonly [aliens: number, ms: number])[] = [
  [10, 80],
  [15, 160],
  [20, 240],
  [30, 320],
  [40, 400],
];
const SLOWEST_STEP_MS = 480;
/** A step is a quick hop, not a jump, so that the eye can follow it. No step starts during another. */
const HOP_TICKS = 4;
const ALIEN_HALF_WIDTH = 11;
/** The player is warned once the lowest alien is this near to the cannon's row, in pixels. */
const ALARM_RANGE: number = 4 * ROW_HEIGHT;
/** A block that does not march sinks by this fraction of a stride at each step, and says so every so many steps. */
const SINKING = { strides: 1 / 32, steps: 28 } as const;

/** The formation's frame: (x, y) is its top-left place, filled or not. */
export interface Block extends Required<Moving> {
  readonly movement: MovementName;
  /** From its top-left place to its middle. */
  readonly middle: Vector;
  readonly radius: number;
  /** The ticks that it has been moving. */
  age: number;
  direction: 1 | -1;
  steps: number;
  /** Since the last step, in thousandths of a tick, so that no step's length is rounded. */
  clock: number;
  hopTimer: number;
}

/** All that decides the block's path for as long as no alien dies. */
interface Pace {
  readonly stride: number;
  /** In the units of `Block.clock`. */
  readonly interval: number;
  /** As far as the outermost living columns reach. */
  readonly left: number;
  readonly right: number;
}

/** A formation in the middle of the field, with its top row at `y`. */
export function createBlock(
  formation: Formation,
  movement: MovementName,
  y: number,
  tick: number,
): { block: Block; aliens: Alien[] } {
  const posts = postsOf(formation);
  const middle = {
    x: (((formation[0]?.length ?? 1) - 1) * COLUMN_WIDTH) / 2,
    y: ((formation.length - 1) * ROW_HEIGHT) / 2,
  };
  const radius = radiusOf(
    posts.map(({ slot }) => slot),
    middle,
  );
  const atRest = { vx: 0, vy: 0, age: 0, steps: 0, clock: 0, hopTimer: 0 };

  const block: Block = { x: MIDDLE - middle.x, y, movement, middle, radius, direction: 1, ...atRest };
  return { block, aliens: posts.map((post) => createAlien(post, homeOf(post.slot, block), tick)) };
}

export function paceOf({ aliens, rules, tempo, block }: Invaders): Pace {
  const ms = QUICKENING.find(([most]) => aliens.length <= most)?.[1] ?? SLOWEST_STEP_MS;
  let left = Number.POSITIVE_INFINITY;
  let right = 0;
  for (const { slot } of aliens) {
    left = Math.min(left, slot.x);
    right = Math.max(right, slot.x);
  }

  const { margin = 0 } = MOVEMENTS[block.movement];
  return {
    stride: rules.stride,
    interval: Math.max(HOP_TICKS * 1000, Math.round((ms * TICKS_PER_SECOND) / tempo)),
    left: left - margin,
    right: right + margin,
  };
}

export function march(game: Invaders): void {
  const { block, aliens } = game;
  if (aliens.length === 0) return;

  if (game.truce === 0) {
    block.age++;
    if (keepTime(block, paceOf(game))) announceStep(game);
  }
  hop(block);

  for (const alien of aliens) if (!isAway(alien)) moveTo(alien, homeOf(alien.slot, block));
}

function announceStep(game: Invaders): void {
  const { y, vy, steps, movement } = game.block;
  emit(game, "step", { x: MIDDLE, y }, { amount: steps });
  const hasSunk = MOVEMENTS[movement].gait === "sink" && steps % SINKING.steps === 0;
  if (vy > 0 || hasSunk)
    emit(game, landingThreat(game) > 0 ? "landing-neared" : "block-dropped", { x: MIDDLE, y });
}

/** 0 or less while the lowest alien's place is far above the cannon's row, and 1 on it. */
export function landingThreat({ aliens, block, bonus }: Invaders): number {
  if (aliens.length === 0 || bonus) return 0;
  return 1 - (CANNON_ROW - Math.max(...aliens.map(({ slot }) => homeOf(slot, block).y))) / ALARM_RANGE;
}

/** Counts one tick, and starts a step if one is due. */
export function keepTime(block: Block, pace: Pace): boolean {
  block.clock += 1000;
  if (block.clock < pace.interval) return false;

  // Only the part of a tick is carried over, so a sudden speed-up causes no burst of steps.
  block.clock = (block.clock - pace.interval) % 1000;
  block.steps++;

  const { gait } = MOVEMENTS[block.movement];
  if (gait === "march") startHop(block, pace);
  if (gait === "sink") block.y += pace.stride * SINKING.strides;
  return true;
}

function startHop(block: Block, pace: Pace): void {
  block.hopTimer = HOP_TICKS;

  const next = block.x + block.direction * pace.stride;
  const isAtWall =
    block.direction > 0
      ? next + pace.right + ALIEN_HALF_WIDTH > RIGHT_WALL
      : next + pace.left - ALIEN_HALF_WIDTH < LEFT_WALL;

  block.vx = isAtWall ? 0 : (block.direction * pace.stride) / HOP_TICKS;
  block.vy = isAtWall ? ROW_HEIGHT / 2 / HOP_TICKS : 0;
  if (isAtWall) block.direction = block.direction > 0 ? -1 : 1;
}

export function hop(block: Block): void {
  if (block.hopTimer === 0) {
    block.vx = 0;
    block.vy = 0;
    return;
  }

  block.hopTimer--;
  block.x += block.vx;
  block.y += block.vy;
}
