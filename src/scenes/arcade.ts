import { Speaker } from "../audio/speaker";
import { soundFiles } from "../content/sound-files";
import { loadSprites } from "../content/sprites";
import type { Game } from "../games/game";
import type { Order } from "../games/order";
import { Play } from "../games/play";
import { boundScheme, chosenOptions } from "../games/preferences";
import type { ControlScheme } from "../input/control-scheme";
import { currentDevice } from "../input/device";
import { Gamepads, searchForPads } from "../input/gamepads";
import { bindingName } from "../input/prompts";
import type { Seat } from "../model/actions";
import { Atlas } from "../render/atlas";
import { drawGame, type Look } from "../render/draw-game";
import type { Painter } from "../render/painter";
import { Stage } from "../render/stage";
import { Profile } from "../storage/profile";
import type { Score, SettingValue } from "../storage/records";
import { Scores } from "../storage/scores";
import { DIM_BACKDROP, FLASHES, HIGH_CONTRAST, type Setting, SHAKE } from "../storage/settings";
import { openVault, reasonOf } from "../storage/vault";
import { notify } from "../ui/notices";

/** A finished game's score, on its way into its table. */
export interface Entry {
  readonly play: Play;
  readonly score: Score;
  /** Settles with the reason if the score could not be stored, else with null. */
  readonly saving: Promise<string | null>;
}

/** What the scenes share, and what outlasts each of them. */
export class Arcade {
  readonly atlas: Atlas = new Atlas(loadSprites().sheets, (name) =>
    console.warn(`There is no sprite "${name}"`),
  );
  readonly stage: Stage = new Stage(this.atlas);
  readonly speaker: Speaker = new Speaker(soundFiles);
  readonly gamepads: Gamepads = new Gamepads(searchForPads());
  readonly scores: Scores = new Scores(openVault("farside-arcade-scores"));
  readonly profile: Profile = new Profile(openVault("farside-arcade-profile"));

  /** The game being played, paused or just finished. */
  play: Play | null = null;
  entry: Entry | null = null;
  /** The game whose card was last selected in the menu. */
  browsed: Game | undefined;
  /** The best stored score in the table of `play`. */
  private best = 0;
  private readonly schemes = new Map<string, ControlScheme>();
  private look: Look = lookOf(this.profile);

  constructor() {
    this.profile.onChange(() => {
      this.schemes.clear();
      this.look = lookOf(this.profile);
    });
  }

  newPlay(order: Order): Play {
    return Play.start(order, chosenOptions(order.game, this.profile), this.atlas);
  }

  /** Makes a new game the current one. */
  begin(order: Order): void {
    const isRetry = this.play?.order === order;
    const play = this.newPlay(order);
    if (isRetry) play.series = this.play?.series ?? play.series;

    this.best = isRetry ? Math.max(this.best, this.entry?.score.score ?? 0) : 0;
    this.play = play;
    this.entry = null;
    if (!isRetry) void this.fetchBest(order);
  }

  schemeOf({ order: { game } }: Play): ControlScheme {
    const scheme = this.schemes.get(game.id) ?? boundScheme(game, this.profile);
    this.schemes.set(game.id, scheme);
    return scheme;
  }

  paintPlay(painter: Painter, play: Play, hud: boolean): void {
    const { model, effects, series } = play;
    const bindingOf = (control: string, seat: Seat = 0): string =>
      bindingName(this.schemeOf(play), control, seat, currentDevice());

    play.camera = drawGame(painter, {
      model,
      view: play.cabinet.view,
      effects,
      look: this.look,
      hud,
      best: this.best,
      tally: series.tally,
      bindingOf,
    });
    painter.origin = { x: 0, y: 0 };
  }

  /** Changes a setting now, and says so if it cannot be stored. */
  set<T extends SettingValue>(setting: Setting<T>, value: T): void {
    void tryStorage("Your setting holds for now but was not saved", this.profile.set(setting, value));
  }

  private async fetchBest(order: Order): Promise<void> {
    // The HUD can do without it, and a fault is told of wherever scores are read or saved.
    const table = { mode: order.game.id, rank: order.rank.id };
    const top = await this.scores
      .standings()
      .then((standings) => standings.top(table, 1))
      .catch(() => undefined);
    if (this.play?.order === order) this.best = top?.records[0]?.score ?? 0;
  }
}

function lookOf(profile: Profile): Look {
  return {
    shake: profile.get(SHAKE),
    flashes: profile.get(FLASHES),
    dimBackdrop: profile.get(DIM_BACKDROP),
    highContrast: profile.get(HIGH_CONTRAST),
  };
}

/** Waits for storage. If it fails, tells the player what was not done and why. */
export function tryStorage<T>(notDone: string, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => void notify(`${notDone}: ${reasonOf(error)}.`, "trouble"));
}
