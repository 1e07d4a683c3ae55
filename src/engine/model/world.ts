import type { Vector } from "../physics/vector";
import type { Aids, Seat } from "./actions";
import { type Controller, createController } from "./controller";
import { Random } from "./random";
import type { GameSetup, OptionValue } from "./setup";

/** Something that happened at a point of the world. Sound and effects hang on these; no rule does. */
export interface GameEvent<Type extends string = string> extends Vector, EventDetail {
  readonly type: Type;
}

interface EventDetail {
  /** Points won or lost, to float up from the spot. */
  readonly points?: number;
  /** The sheet of the thing it happened to, for debris in its colours. */
  readonly sheet?: string;
  readonly text?: string;
  readonly angle?: number;
  /** Whom it happened to, where two play. */
  readonly seat?: Seat;
  /** A size, step or closeness: each event type says which. */
  readonly amount?: number;
}

/** Progress worth keeping between games: something reached, or finished in so many ticks. */
export interface Milestone {
  readonly id: string;
  readonly ticks?: number;
}

/** The state that every mode has. A mode's own state extends it, and stays plain data with no cycles. */
export interface World<EventType extends string = string> {
  readonly setup: GameSetup;
  /** Starts as the setup's options, and follows `option` actions. */
  readonly options: Record<string, OptionValue>;
  readonly random: Random;
  readonly seats: readonly [Controller, Controller];
  readonly aids: Aids;
  readonly events: GameEvent<EventType>[];
  readonly milestones: Milestone[];
  tick: number;
  /** How many of those ticks were spent waiting on a card. They are no part of the playing time. */
  waitedTicks: number;
  /** Ticks for which the game stands still after a heavy hit. */
  hitStop: number;
  /** Why this game's score does not rank, or null if it does. */
  unranked: string | null;
}

export function createWorld(setup: GameSetup): World<never> {
  return {
    setup,
    options: { ...setup.options },
    random: new Random(setup.seed),
    seats: [createController(), createController()],
    aids: { invulnerable: false, chaserStopped: false },
    events: [],
    milestones: [],
    tick: 0,
    waitedTicks: 0,
    hitStop: 0,
    unranked: null,
  };
}

export function emit<Type extends string>(
  world: World<Type>,
  type: NoInfer<Type>,
  at: Vector,
  detail?: EventDetail,
): void {
  world.events.push({ type, x: at.x, y: at.y, ...detail });
}
