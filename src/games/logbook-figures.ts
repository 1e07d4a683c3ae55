import { BESTS, isCounted, type Occurrence, TALLIES, type TallyRecord } from "#storage/logbook-records";
import type { Profile } from "#storage/profile";
import { MILESTONES } from "#storage/record-kinds";
import { FORMAT_VERSION } from "#storage/records";

/** By game, and then by id. */
type Totals = Map<string, Map<string, number>>;

const totals: WeakMap<readonly TallyRecord[], Totals> = new WeakMap();

/** Each run may leave a tally, so there can be thousands. They are added up once for each change. */
function totalsOf(tallies: readonly TallyRecord[]): Totals {
  const known = totals.get(tallies);
  if (known) return known;

  const sums: Totals = new Map();
  for (const { mode, counted } of tallies) {
    const counts = sums.get(mode) ?? new Map<string, number>();
    sums.set(mode, counts);
    for (const [id] of counted) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  totals.set(tallies, sums);
  return sums;
}

/** One game's figures in the Logbook: the profile's records as they stood, added up, and what was noted since. */
export class Figures {
  private readonly bests = new Map<string, number>();
  private readonly counts: Map<string, number>;
  /** Each milestone, and whether it has a time, under any rules. */
  private readonly milestones = new Map<string, boolean>();

  constructor(
    readonly mode: string,
    readonly profile: Profile,
  ) {
    const isOurs = (record: { readonly mode: string }): boolean => record.mode === mode;

    for (const { id, value } of profile.records(BESTS).all().filter(isOurs))
      this.bests.set(id, Math.max(value, this.best(id)));
    this.counts = new Map(totalsOf(profile.records(TALLIES).all()).get(mode));
    for (const { id, ticks } of profile.records(MILESTONES).all().filter(isOurs))
      this.milestones.set(id, ticks !== null || this.hasTimed(id));
  }

  best(id: string): number {
    return this.bests.get(id) ?? 0;
  }

  /** Every best whose id starts so, by the rest of its id. */
  bestsUnder(prefix: string): Map<string, number> {
    const found = [...this.bests].filter(([id]) => id.startsWith(prefix));
    return new Map(found.map(([id, value]) => [id.slice(prefix.length), value]));
  }

  count(id: string): number {
    return this.counts.get(id) ?? 0;
  }

  hasReached(milestone: string): boolean {
    return this.milestones.has(milestone);
  }

  hasTimed(milestone: string): boolean {
    return this.milestones.get(milestone) ?? false;
  }

  /** Returns the write, or nothing if the value is no new best. */
  raise(id: string, value: number): Promise<void> | undefined {
    if (value <= this.best(id)) return undefined;

    this.bests.set(id, value);
    return this.profile.records(BESTS).put({ version: FORMAT_VERSION, mode: this.mode, id, value });
  }

  /** Returns the write, or nothing if the run has counted it already. */
  add(run: string, occurrence: Occurrence): Promise<void> | undefined {
    const tally = this.tallyOf(run);
    if (isCounted(tally, occurrence)) return undefined;

    const [id] = occurrence;
    this.counts.set(id, this.count(id) + 1);
    return this.profile.records(TALLIES).put({ ...tally, counted: [...tally.counted, occurrence] });
  }

  tallyOf(run: string): TallyRecord {
    const empty: TallyRecord = { version: FORMAT_VERSION, mode: this.mode, run, counted: [] };
    return this.profile.records(TALLIES).get(run) ?? empty;
  }
}
