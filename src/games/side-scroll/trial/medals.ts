import type { Run } from "../model/run";

/** A stored medal is its place in this list, counted from 1. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The most ticks that win each. */
export type MedalTimes = Readonly<Record<Medal, number>>;

/** What `npm run trials` has measured in a level. */
export interface TrialRecord extends MedalTimes {
  /** The gold ghost's time, and its input as `RecordingWriter` writes it. */
  readonly ticks: number;
  readonly inputs: string;
}

export const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
};

export const MEDAL_SHEETS: Readonly<Record<Medal, { readonly small: string; readonly large: string }>> = {
  bronze: { small: "side-scroll/bronze-small", large: "side-scroll/bronze" },
  silver: { small: "side-scroll/silver-small", large: "side-scroll/silver" },
  gold: { small: "side-scroll/gold-small", large: "side-scroll/gold" },
};

/** In a person's own level, as multiples of gold. */
const SLACK = { silver: 1.2, bronze: 1.5 } as const;

const RECORDS: Readonly<Record<string, TrialRecord>> = import.meta.glob<TrialRecord>(
  "/assets/trials/side-scroll/*.json",
  { import: "default", eager: true },
);

export function recordPath(level: string): string {
  return `assets/trials/side-scroll/${level}.json`;
}

export function trialRecordOf(level: string): TrialRecord | undefined {
  return RECORDS[`/${recordPath(level)}`];
}

/** A person's own level brings its gold time as the option `par`. */
export function medalTimesOf({ levelName, options }: Run): MedalTimes | undefined {
  if (options.par === undefined) return trialRecordOf(levelName);

  const gold = Number(options.par);
  return gold > 0
    ? { gold, silver: Math.round(gold * SLACK.silver), bronze: Math.round(gold * SLACK.bronze) }
    : undefined;
}

/** The best that the clock still allows. At the exit, the one that is won. */
export function medalInReach(run: Run): Medal | undefined {
  const times = medalTimesOf(run);
  return times && MEDALS.findLast((medal) => run.clock <= times[medal]);
}
