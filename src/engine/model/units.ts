/** The stage, in pixels. x points right and y down. */
export const STAGE_WIDTH = 640;
export const STAGE_HEIGHT = 360;

export const TICKS_PER_SECOND = 60;

/** A duration, as whole ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** A rate per second, as a rate per tick. */
export function perSecond(rate: number): number {
  return rate / TICKS_PER_SECOND;
}

/** For what blinks or takes turns: false for the first `beat` of a clock, true for the next, and so on. */
export function isOffBeat(clock: number, beat: number): boolean {
  return Math.floor(clock / beat) % 2 === 1;
}
