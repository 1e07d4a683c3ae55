import * as v from "valibot";
import { checksum } from "./checksum";
import type { Levels, Mode } from "./mode";
import type { Recording } from "./recording";
import type { GameSetup } from "./setup";
import { Snapshots } from "./snapshot";
import type { StageStart } from "./stage";
import { seconds } from "./units";
import { createWorld, type World } from "./world";

/** Besides one at each stage start, a snapshot is taken this often, so that no seek has far to replay. */
const SNAPSHOT_PERIOD: number = seconds(30);

/** The whole state at a tick. Only the release that wrote it can read it. */
export interface Snapshot {
  readonly tick: number;
  readonly text: string;
  readonly checksum: number;
}

export function snapshotChecksum({ tick, text }: Omit<Snapshot, "checksum">): number {
  return checksum(text) + tick;
}

/** What has happened in a run. Each list is in the order of its ticks. */
export interface Past {
  readonly recording: Recording;
  readonly stageStarts: StageStart[];
  /** The first tick after each loss of one or more of seat 0's lives. */
  readonly lifeLosses: number[];
  readonly snapshots: Snapshot[];
}

/** What a run begins from. With an `origin`, that is a stage start, saved under other rules or levels. */
export interface Beginning<State extends World = World, Level = unknown> {
  readonly mode: Mode<State, Level>;
  readonly setup: GameSetup;
  readonly levels: Levels<Level>;
  readonly origin?: StageStart;
}

/** Notes a run's past as it is played, and gives back the state at any of its snapshots. */
export class History<State extends World = World, Level = unknown> implements Past {
  readonly recording: Recording;
  readonly stageStarts: StageStart[];
  readonly lifeLosses: number[];
  readonly snapshots: Snapshot[];
  /** False once levels were reloaded in mid-game, since the recording no longer leads to the present. */
  canReplay = true;
  private livesLost = 0;
  private codec: Snapshots | undefined;

  constructor(
    readonly beginning: Beginning<State, Level>,
    past?: Past,
  ) {
    this.recording = past?.recording ?? new Map();
    this.stageStarts = past?.stageStarts ?? [];
    this.lifeLosses = past?.lifeLosses ?? [];
    this.snapshots = past?.snapshots ?? [];
  }

  /** The state to play on from: that of the last snapshot, or else the first. */
  open(): State {
    const last = this.snapshots.at(-1);
    const state = last ? (this.snapshotCodec().read(last.text) as State) : this.firstState();

    this.livesLost = this.beginning.mode.getStatus(state).livesLost;
    if (this.stageStarts.length === 0) this.noteStage(state);
    return state;
  }

  /** Called after every tick. */
  note(state: State): void {
    const { mode } = this.beginning;
    const { livesLost } = mode.getStatus(state);
    if (livesLost > this.livesLost) this.lifeLosses.push(state.tick);
    this.livesLost = livesLost;

    const isNewStage = mode.stages.idOf(state) !== this.stageStarts.at(-1)?.id;
    if (isNewStage) this.noteStage(state);

    const sinceSnapshot = state.tick - (this.snapshots.at(-1)?.tick ?? this.firstTick);
    const isDue = isNewStage || sinceSnapshot >= SNAPSHOT_PERIOD;
    if (!isDue || !this.canReplay || mode.canSnapshot?.(state) === false) return;

    const snapshot = { tick: state.tick, text: this.textOf(state) };
    this.snapshots.push({ ...snapshot, checksum: snapshotChecksum(snapshot) });
  }

  get firstTick(): number {
    return this.beginning.origin?.tick ?? 0;
  }

  /** A copy that ends at the last snapshot up to this tick. */
  rewoundTo(tick: number): History<State, Level> {
    const snapshots = this.snapshots.filter((snapshot) => snapshot.tick <= tick);
    const end = snapshots.at(-1)?.tick ?? this.firstTick;

    const copy = new History(this.beginning, {
      recording: new Map([...this.recording].filter(([at]) => at < end)),
      stageStarts: this.stageStarts.filter((start) => start.tick <= end),
      lifeLosses: this.lifeLosses.filter((at) => at <= end),
      snapshots,
    });
    copy.codec = this.codec;
    return copy;
  }

  firstState(): State {
    const { mode, setup, levels, origin } = this.beginning;
    const state = mode.start(createWorld(setup), levels);
    if (!origin) return state;

    state.events.length = 0;
    state.milestones.length = 0;
    state.tick = origin.tick;
    state.waitedTicks = origin.waitedTicks;
    state.unranked = origin.unranked;
    state.random.reseed(`${setup.seed}, from ${origin.id}`);
    Object.assign(state.options, origin.options);

    // A stage can start in the very tick that takes the last life.
    const lives = Math.max(1, origin.lives);
    mode.stages.restart(state, { ...origin, lives, carried: v.parse(mode.stages.schema, origin.carried) });
    return state;
  }

  /** Events are left out: they belong to the tick before. */
  textOf(state: State): string {
    return this.snapshotCodec().write({ ...state, events: [] });
  }

  private noteStage(state: State): void {
    const { mode } = this.beginning;
    const { score, lives } = mode.getStatus(state);

    this.stageStarts.push({
      id: mode.stages.idOf(state),
      title: mode.stages.titleOf(state),
      tick: state.tick,
      waitedTicks: state.waitedTicks,
      score,
      lives,
      options: { ...state.options },
      unranked: state.unranked,
      carried: mode.stages.carry(state),
    });
  }

  private snapshotCodec(): Snapshots {
    this.codec ??= new Snapshots([this.beginning.levels, this.beginning.mode.constants()]);
    return this.codec;
  }
}
