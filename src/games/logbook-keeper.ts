import type { GameEvent } from "#engine/model/world";
import type { Profile } from "#storage/profile";
import type { Setting } from "#storage/settings";
import { type Feat, figureOf, goalOf, isEarned } from "./feats";
import { type GameLogbook, logbookOf, type Notes } from "./logbook";
import { Figures } from "./logbook-figures";
import type { Match } from "./match";
import { DAILY } from "./seed";

/** Writes a match into the Logbook as it is played. */
export class LogbookKeeper {
  private readonly logbook: GameLogbook;
  private readonly notes: Notes;
  private figures!: Figures;
  private unearned: readonly Feat[] = [];
  private hasWritten = false;

  /** `onWrite` is given each write, which rejects if storage fails. */
  constructor(
    private readonly match: Match,
    private readonly profile: Profile,
    private readonly onWrite: (write: Promise<void>) => void,
  ) {
    this.logbook = logbookOf(match.request.game);
    this.notes = {
      isDaily: match.request.seed === DAILY,
      wasSlowed: (): boolean => match.wasSlowed,
      best: (id: string, value = 1): void => this.report(this.figures.raise(id, value)),
      count: (id: string, serial = 0): void => this.report(this.figures.add(match.runId, [id, serial])),
      keep: (setting: Setting<string>, value: string): void =>
        this.report(profile.get(setting) === value ? undefined : profile.set(setting, value)),
    };
    this.reread();
  }

  /** Takes up what the profile holds now, which another tab may have added to. */
  reread(): void {
    this.figures = new Figures(this.match.request.game.id, this.profile);
    this.unearned = this.logbook.feats.filter((feat) => !isEarned(feat, this.figures));
  }

  /** Takes a frame's events, and returns the feats that they earned. */
  follow(events: readonly GameEvent[]): readonly Feat[] {
    const { logbook, match, notes } = this;
    const { state } = match.model;
    if (events.length === 0 || match.unstored || logbook.counts?.(state) === false) return [];

    // A note may change the profile, and so have this reread it before the feats are awarded.
    const { unearned } = this;
    this.hasWritten = false;
    for (const event of events) {
      logbook.note(event, state, notes);
      for (const feat of unearned) {
        if (feat.on?.includes(event.type))
          notes.best(figureOf(feat.id), Math.min(goalOf(feat), Number(feat.measure?.(state, event))));
      }
    }
    return this.hasWritten ? this.award(unearned) : [];
  }

  private award(unearned: readonly Feat[]): Feat[] {
    const earned = unearned.filter((feat) => isEarned(feat, this.figures));
    this.unearned = this.unearned.filter((feat) => !earned.includes(feat));
    for (const { id } of earned) this.notes.count(figureOf(id));
    return earned;
  }

  private report(write: Promise<void> | undefined): void {
    if (!write) return;
    this.hasWritten = true;
    this.onWrite(write);
  }
}

/** Those of the whole run, also from before it was continued. */
export function featsEarnedIn({ request: { game }, runId }: Match, profile: Profile): Feat[] {
  const { counted } = new Figures(game.id, profile).tallyOf(runId);
  return logbookOf(game).feats.filter((feat) => counted.some(([id]) => id === figureOf(feat.id)));
}
