import fnv1a from "@sindresorhus/fnv1a";
import type { UserAction } from "./actions";
import { jsonOf } from "./checksum";
import { applyAction } from "./controller";
import { History } from "./history";
import type { Levels, Mode, Status, Winner } from "./mode";
import type { Recording } from "./recording";
import type { GameSetup } from "./setup";
import type { SpriteList } from "./sprites";
import { seconds, TICKS_PER_SECOND } from "./units";
import { atOnce, type Work } from "./work";
import type { GameEvent, World } from "./world";

/** Time is counted in whole units, fine enough that rounding a frame's length loses nothing that adds up. */
const UNITS_PER_MS = 1_800_000;
const UNITS_PER_TICK: number = (UNITS_PER_MS * 1000) / TICKS_PER_SECOND;
/** A microsecond, so that frames which sum to a whole tick reach it however they round. */
const HEAD_START: number = UNITS_PER_MS / 1000;
/** Longer than any pilot takes to react. */
const WATCHING_TICKS: number = seconds(1);

/** Plays a seat, or a whole replay. Asked once per tick; must not change the state. */
export type Pilot<State extends World = World> = { act(state: State): readonly UserAction[] }["act"];

export function replayOf(recording: Recording): Pilot {
  return ({ tick }: World): UserAction[] => recording.get(tick) ?? [];
}

/** Runs one game of any mode, in whole ticks. Actions go in; events and sprites come out. */
export class GameplayModel<State extends World = World, Level = unknown> {
  readonly state: State;
  readonly pilots: Pilot<State>[] = [];
  private readonly waiting: UserAction[] = [];
  private remainder: number = HEAD_START;
  private stoodStill = true;

  constructor(
    readonly mode: Mode<State, Level>,
    setup: GameSetup,
    levels: Levels<Level>,
    readonly history: History<State, Level> = new History({ mode, setup, levels }),
  ) {
    this.state = history.open();
  }

  get recording(): Recording {
    return this.history.recording;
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
    else if (action.type === "go-on") {
      if (mode.canGoOn?.(state)) mode.goOn?.(state);
    } else {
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
    this.history.canReplay = false;
    this.mode.reload(this.state, levels);
  }

  /** The fraction of the last tick's motion that the view should take back, to draw between two ticks. */
  get lag(): number {
    return this.stoodStill ? 0 : 1 - this.remainder / UNITS_PER_TICK;
  }

  /**
   * A fingerprint of the state's data and random stream. Throws if any number is NaN. It cannot see inside a
   * running generator, so a difference in a boss's script shows only once the script has acted on it.
   */
  hash(): string {
    return fnv1a(jsonOf(this.state), { size: 64 }).toString(16).padStart(16, "0");
  }

  /**
   * A new model of this run as it was at an earlier tick, with its history up to there, to watch or to play on.
   * Any `pilots` see the last moments go by before they take their seats, so that none starts blind.
   */
  seek(tick: number, pilots: readonly Pilot<State>[] = []): GameplayModel<State, Level> {
    if (!this.history.canReplay) throw new Error("A run cannot be replayed once its level was reloaded");
    return atOnce(GameplayModel.replayed(this.history, Math.min(tick, this.state.tick), pilots));
  }

  static *replayed<State extends World, Level>(
    history: History<State, Level>,
    tick: number,
    pilots: readonly Pilot<State>[],
  ): Work<GameplayModel<State, Level>> {
    const { mode, setup, levels } = history.beginning;
    const watchFrom = pilots.length > 0 ? tick - WATCHING_TICKS : tick;
    const model = new GameplayModel(mode, setup, levels, history.rewoundTo(watchFrom));

    for (let at = model.state.tick; at < tick; at++) {
      yield;
      if (at >= watchFrom) for (const pilot of pilots) pilot(model.state);
      model.step(history.recording.get(at));
    }
    model.pilots.push(...pilots);
    return model;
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
    this.history.note(state);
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
