/** In ms. A player has stopped after twice the longest recent gap between their presses, but within these bounds. */
const SHORTEST_PAUSE = 600;
const LONGEST_PAUSE = 1500;
/** In ms. A press so soon after a release is a change of direction, however long the last one was held. */
const CHANGEOVER = 200;
const GAPS_COUNTED = 3;
const PRESSES_KEPT = 32;

/** The binding of a finger or a mouse button. */
export const CLICK = "Click";

interface Press {
  readonly binding: string;
  readonly at: number;
  releasedAt?: number;
}

export interface Guard {
  /** The bindings of play. A click always is one. */
  readonly bindings: readonly string[];
  /** Two people play, so one's fresh choice does not show that the other has stopped. */
  readonly isShared?: boolean;
  /** It opens in mid-play, so a press may be on its way even if nothing was pressed just before. */
  readonly isSudden?: boolean;
}

/** Tells the presses that are left over from play from a fresh choice, on something that opened unasked. */
export class StrayPresses {
  /** How many have been turned away since the guard went up. */
  count = 0;
  private presses: Press[] = [];
  private guarded: ReadonlySet<string> | undefined;
  private isShared = false;
  private startledUntil = 0;

  /** `held` gives the bindings that are down. */
  constructor(private readonly held: () => readonly string[] = (): string[] => []) {}

  guard({ bindings, isShared = false, isSudden = false }: Guard, now: number): void {
    this.guarded = new Set([...bindings, CLICK]);
    this.isShared = isShared;
    this.count = 0;

    const wasJustPlaying = this.presses.some(
      ({ binding, at, releasedAt = at }) => this.guarded?.has(binding) && now - releasedAt < LONGEST_PAUSE,
    );
    this.startledUntil = isSudden || wasJustPlaying || this.holdsAnyBut() ? now + SHORTEST_PAUSE : 0;
  }

  dropGuard(): void {
    this.guarded = undefined;
  }

  /** Takes every press, at all times. Returns true for one that must do nothing. */
  press(binding: string, now: number): boolean {
    const isOfPlay = this.guarded?.has(binding) ?? false;
    // A click has been aimed at its target, so it may come with a key still held.
    const isStray =
      isOfPlay && (this.isStillPlaying(now) || (binding !== CLICK && this.holdsAnyBut(binding)));
    if (isStray) this.count++;
    else if (isOfPlay || !this.isShared) this.dropGuard();

    this.presses = [...this.presses.slice(1 - PRESSES_KEPT), { binding, at: now }];
    return isStray;
  }

  release(binding: string, now: number): void {
    const press = this.presses.findLast((candidate) => candidate.binding === binding);
    if (press) press.releasedAt ??= now;
  }

  isStillPlaying(now: number): boolean {
    if (!this.guarded) return false;

    const ofPlay = this.presses.filter(({ binding }) => this.guarded?.has(binding));
    const times = ofPlay.slice(-GAPS_COUNTED - 1).map(({ at }) => at);
    const gaps = times.slice(1).map((at, index) => at - (times[index] as number));
    const rhythm = Math.max(0, ...gaps.filter((gap) => gap < LONGEST_PAUSE));
    const pause = Math.min(LONGEST_PAUSE, Math.max(SHORTEST_PAUSE, 2 * rhythm));

    return (
      now < this.startledUntil ||
      now - (times.at(-1) ?? -Infinity) < pause ||
      ofPlay.some(({ binding, releasedAt = -Infinity }) => binding !== CLICK && now - releasedAt < CHANGEOVER)
    );
  }

  private holdsAnyBut(binding?: string): boolean {
    return this.held().some((other) => other !== binding && this.guarded?.has(other));
  }
}
