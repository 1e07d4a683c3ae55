import fnv1a from "@sindresorhus/fnv1a";
import type { UserAction } from "./actions";
import { applyAction } from "./controller";
import type { Levels, Mode, Status, Winner } from "./mode";
import type { Recording } from "./recording";
import type { GameSetup } from "./setup";
import type { SpriteList } from "./sprites";
import { TICKS_PER_SECOND } from "./units";
import { createWorld, type GameEvent, type World } from "./world";

/** Time is counted in whole units, fine enough that rounding a frame's length loses nothing that adds up. */
const UNITS_PER_MS = 1_800_000;
const UNITS_PER_TICK: number = (UNITS_PER_MS * 1000) / TICKS_PER_SECOND;
/** A microsecond, so that frames which sum to a whole tick reach it however they round. */
const HEAD_START: number = UNITS_PER_MS / 1000;

/** Plays a seat, or a whole replay. Asked once per tick; must not change the state. */
export type Pilot<State extends World = World> = { act(state: State): readonly UserAction[] }["act"];

export function replayOf(recording: Recording): Pilot {
  return ({ tick }: World): UserAction[] => recording.get(tick) ?? [];
}

/** Runs one game of any mode, in whole ticks. Actions go in; events and sprites come out. */
export class GameplayModel<State extends World = World, Level = unknown> {
  readonly state: State;
  readonly recording: Recording = new Map();
  readonly pilots: Pilot<State>[] = [];
  private readonly waiting: UserAction[] = [];
  private remainder: number = HEAD_START;
  private stoodStill = true;

  constructor(
    readonly mode: Mode<State, Level>,
    setup: GameSetup,
    levels: Levels<Level>,
  ) {
    this.state = mode.start(createWorld(setup), levels);
  }

  /** Runs the ticks that `ms` completes and returns their events. Actions wait for the next tick. */
  advance(ms: number, actionQueue: readonly UserAction[] = []): GameEvent[] {
    for (const action of actionQueue) this.waiting.push(action);
    this.remainder += Math.round(ms * UNITS_PER_MS);

    for (; this.remainder >= UNITS_PER_TICK; this.remainder -= UNITS_PER_TICK) this.tick();
    return this.state.events.splice(0);
  }

  /** Runs exactly one tick. */
  step(actionQueue: readonly UserAction[] = []): GameEvent[] {
    return this.advance(1000 / TICKS_PER_SECOND, actionQueue);
  }

  respondToAction(action: UserAction): void {
    const { state, mode } = this;

    if ("seat" in action) applyAction(state.seats[action.seat], action);
    else if (action.type === "option") state.options[action.id] = action.value;
    else if (action.type === "go-on") mode.goOn?.(state);
    else {
      state.unranked ??= "Debug tools were used";
      if (action.type === "aid") state.aids[action.aid] = action.on;
      else mode.place(state, action);
    }
  }

  getSprites(): SpriteList {
    return this.mode.getSprites(this.state);
  }

  getStatus(): Status {
    return this.mode.getStatus(this.state);
  }

  checkWinner(): Winner | null {
    return this.mode.checkWinner(this.state);
  }

  decidedWinner(): Winner | null {
    return this.checkWinner() ?? this.mode.decidedWinner?.(this.state) ?? null;
  }

  reload(levels: Levels<Level>): void {
    this.state.unranked ??= "The level was reloaded";
    this.mode.reload(this.state, levels);
  }

  /** The share of the last tick's motion that the view should take back, to draw between two ticks. */
  get lag(): number {
    return this.stoodStill ? 0 : 1 - this.remainder / UNITS_PER_TICK;
  }

  /** A fingerprint of the whole state, chance included. Throws if any number in it is NaN. */
  hash(): string {
    const json = JSON.stringify(this.state, (key, value: unknown) => {
      if (Number.isNaN(value)) throw new RangeError(`"${key}" is NaN at tick ${this.state.tick}`);
      if (ArrayBuffer.isView(value)) return String(value);
      return value instanceof Map || value instanceof Set ? [...value] : value;
    });
    return fnv1a(json, { size: 64 }).toString(16).padStart(16, "0");
  }

  private tick(): void {
    const { state, mode } = this;
    this.stoodStill = true;

    const actions = this.takeActions();
    if (actions.length > 0) this.recording.set(state.tick, actions);
    for (const action of actions) this.respondToAction(action);
    if (this.checkWinner() !== null) return;

    // Presses outlast a hit-stop, so that none is lost to it.
    if (state.hitStop > 0) state.hitStop--;
    else {
      if (mode.isWaiting?.(state)) state.waitedTicks++;
      mode.tick(state);
      for (const seat of state.seats) seat.pressed.length = 0;
      this.stoodStill = mode.isWaiting?.(state) ?? false;
    }
    state.tick++;
  }

  /** A finished game answers nothing until it is told to go on, so it stays just as it ended. */
  private takeActions(): UserAction[] {
    const actions = this.waiting.splice(0);
    for (const pilot of this.pilots) for (const action of pilot(this.state)) actions.push(action);

    if (this.checkWinner() === null) return actions;
    const goesOn = this.mode.canGoOn?.(this.state) && actions.some(({ type }) => type === "go-on");
    return goesOn ? actions : [];
  }
}
