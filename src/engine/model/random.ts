import alea, { type Alea } from "seedrandom/lib/alea.js";

/** A seeded random number generator. */
export class Random {
  private next: Alea;

  constructor(seed: string) {
    this.next = alea(seed, { state: true });
  }

  /** Starts the stream afresh, so that a wave or a round can be played again with the same random numbers. */
  reseed(seed: string): void {
    this.next = new Random(seed).next;
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list");
    return item;
  }

  toJSON(): object {
    return this.next.state();
  }

  static fromJSON(state: object): Random {
    const random = new Random("");
    random.next = alea("", { state });
    return random;
  }
}
