import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { clamp } from "#engine/physics/vector";
import type { Match } from "#games/match";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;
export const TICK_MS: number = 1000 / TICKS_PER_SECOND;
/** A jump to a death lands this far before it, so that it can be seen coming. */
const BEFORE_DEATH: number = seconds(3);
/** A jump back skips a mark that was passed this recently, so that presses in a row keep going back. */
const JUST_PASSED: number = seconds(1);

/** The ticks from `from` up to `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Chapter extends Span {
  readonly title: string;
}

/** Where a replay stands and how it moves. It knows nothing of the page. */
export class Playback {
  readonly whole: Span;
  readonly chapters: readonly Chapter[];
  readonly deaths: readonly number[];
  isPaused = false;
  speed = 1;
  /** A seek waits for the next `advance`, so that a drag costs one a frame. */
  private target: number | undefined;

  constructor(
    private readonly replay: Match,
    { model: { history, state } }: Match,
    private readonly onJump: () => void,
  ) {
    this.whole = { from: history.firstTick, to: state.tick };
    this.deaths = history.lifeLosses;

    // A continued run remembers stages from before its recording begins.
    const starts = history.stageStarts.filter(({ tick }) => tick >= history.firstTick && tick < state.tick);
    this.chapters = starts.map(({ title, tick }, index) => ({
      title,
      from: tick,
      to: starts[index + 1]?.tick ?? state.tick,
    }));
  }

  get tick(): number {
    return this.target ?? this.replay.model.state.tick;
  }

  get isAtEnd(): boolean {
    return this.tick >= this.whole.to;
  }

  get chapter(): Chapter {
    return this.chapters.findLast(({ from }) => from <= this.tick) ?? { ...this.whole, title: "" };
  }

  /** At the end, it plays again from the start. */
  playOrPause(): void {
    this.isPaused = !this.isPaused;
    if (!this.isPaused && this.isAtEnd) this.seek(this.whole.from);
  }

  seek(tick: number): void {
    this.target = clamp(Math.round(tick), this.whole.from, this.whole.to);
  }

  step(direction: number): void {
    this.isPaused = true;
    this.seek(this.tick + direction);
  }

  /** To the next or the last chapter or death. */
  jump(direction: number): void {
    const { tick, whole } = this;
    const marks = [...this.chapters.map(({ from }) => from), ...this.deaths.map((at) => at - BEFORE_DEATH)];

    if (direction > 0) this.seek(Math.min(whole.to, ...marks.filter((mark) => mark > tick)));
    else this.seek(Math.max(whole.from, ...marks.filter((mark) => mark < tick - JUST_PASSED)));
  }

  changeSpeed(direction: number): void {
    const place = (SPEEDS as readonly number[]).indexOf(this.speed);
    this.speed = SPEEDS[place + direction] ?? this.speed;
  }

  /** Faster, and from the fastest round to the slowest. */
  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? SPEEDS[0];
  }

  /** Moves on by a frame of `ms`, `hurry` times as fast as the chosen speed. Returns the game's time and events. */
  advance(ms: number, hurry = 1): { gameMs: number; events: GameEvent[] } {
    const { replay, target } = this;
    const distance = this.tick - replay.model.state.tick;
    this.target = undefined;

    if (target !== undefined && distance !== 1) {
      if (distance !== 0) {
        replay.seek(target);
        this.onJump();
      }
      return { gameMs: 0, events: [] };
    }

    const speed = this.isPaused ? 0 : Math.min(this.speed * hurry, Math.max(...SPEEDS));
    const gameMs = distance === 1 ? TICK_MS : ms * speed;
    return { gameMs, events: replay.advance(gameMs) };
  }
}
