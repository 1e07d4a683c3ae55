/** Stands for the date on which a game starts, so that a retry after midnight plays the new day's. */
export const DAILY = { daily: true } as const;

export type Seed = string | typeof DAILY;

/** In UTC, so that everyone has the same day. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** With no seed asked for, a fresh one. */
export function seedText(seed: Seed | undefined): string {
  if (seed === undefined) return (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);
  return typeof seed === "string" ? seed : today();
}
