import type Phaser from "phaser";
import { soundFiles } from "#content/sound-files";
import { loadSprites } from "#content/sprites";
import { AudioPlayer } from "#engine/audio/audio-player";
import { type ControlScheme, schemeFor } from "#engine/input/control-scheme";
import { currentDevice } from "#engine/input/device";
import { Devices } from "#engine/input/devices";
import type { Gamepads } from "#engine/input/gamepads";
import { bindingName } from "#engine/input/prompts";
import type { Seat } from "#engine/model/actions";
import { Atlas } from "#engine/render/atlas";
import { LightBudget, type LightLevel } from "#engine/render/light-budget";
import { MatchView } from "#engine/render/match-view";
import type { DisplaySettings } from "#engine/render/view";
import type { GameCard } from "#games/card";
import { Figures } from "#games/logbook-figures";
import { Match } from "#games/match";
import { boundScheme, chosenOptions } from "#games/preferences";
import { presentationOf } from "#games/presentations";
import { SEAT_NAMES } from "#games/seat-names";
import type { StartRequest } from "#games/start-request";
import { openStore } from "#storage/key-value-store";
import { Profile } from "#storage/profile";
import type { Ranking } from "#storage/ranking";
import type { Score, SettingValue } from "#storage/records";
import { Scores } from "#storage/scores";
import { DIM_BACKDROP, FLASHES, HIGH_CONTRAST, LIGHT, type Setting, SHAKE } from "#storage/settings";
import type { EditRequest } from "./editor/edit-request";
import { RunKeeper } from "./run-keeper";
import { tryStorage } from "./try-storage";

/** A finished game's score, on its way into its table. */
export interface Entry {
  readonly match: Match;
  readonly score: Score;
  /** Settles with the reason if the score could not be stored, else with null. */
  readonly saving: Promise<string | null>;
}

/** What the scenes share, and what outlasts each of them. */
export class Services {
  readonly atlas: Atlas = new Atlas(loadSprites().sheets, (name) =>
    console.warn(`There is no sprite "${name}"`),
  );
  readonly audio: AudioPlayer = new AudioPlayer(soundFiles);
  readonly devices: Devices = new Devices();
  readonly gamepads: Gamepads = this.devices.gamepads;
  readonly scores: Scores = new Scores(openStore("farside-arcade-scores"));
  readonly profile: Profile = new Profile(openStore("farside-arcade-profile"));

  readonly lightBudget: LightBudget = new LightBudget();
  readonly runs: RunKeeper = new RunKeeper(this);

  /** The game being played, paused or just finished. */
  match: Match | null = null;
  entry: Entry | null = null;
  /** What the editor is to open. */
  editing: EditRequest | undefined;
  /** The card that was last selected in the menu. */
  browsed: GameCard | undefined;
  /** The table of `match`, once it has been read. */
  private ranking: Ranking | undefined;
  private readonly schemes = new Map<string, ControlScheme>();
  private display: DisplaySettings = displaySettingsOf(this.profile);

  constructor() {
    this.profile.onChange(() => {
      this.schemes.clear();
      this.display = displaySettingsOf(this.profile);
    });
  }

  newMatch(request: StartRequest): Match {
    const { game } = request;
    const prepared = presentationOf(game).prepare?.(request, new Figures(game.id, this.profile));
    return Match.start(prepared ?? request, chosenOptions(game, this.profile));
  }

  /** Makes a new game the current one. */
  begin(request: StartRequest): void {
    const match = this.newMatch(request);
    if (this.match?.request === request) match.series = this.match.series;
    else if (match.people === 2)
      for (const [seat, name] of SEAT_NAMES.entries()) match.series.nicknames[seat] = this.profile.get(name);
    this.enter(match);
  }

  /** Makes any match the current one. */
  enter(match: Match): void {
    this.match = match;
    this.entry = null;
    this.ranking = undefined;
    void this.readRanking(match);
  }

  schemeOf({ request: { game }, people }: Match): ControlScheme {
    const key = `${game.id}/${people}`;
    const scheme = this.schemes.get(key) ?? schemeFor(boundScheme(game, this.profile), people || 1);
    this.schemes.set(key, scheme);
    return scheme;
  }

  /** Adds a picture of the match to a scene, under all else. It ends with the scene. */
  showMatch(scene: Phaser.Scene, match: Match, hud: boolean): MatchView {
    const bindingOf = (control: string, seat: Seat = 0): string =>
      bindingName(this.schemeOf(match), control, seat, currentDevice());
    const view = new MatchView(scene, match, () => ({
      ...this.display,
      hud,
      light: this.lightLevel,
      best: (!match.unranked && this.ranking?.scoreToBeat(match.model.getStatus().score)) || 0,
      tally: match.series.tally,
      names: match.series.nicknames,
      bindingOf,
    }));
    return scene.add.existing(view.setDepth(-2));
  }

  /** Changes a setting now, and says so if it cannot be stored. */
  set<T extends SettingValue>(setting: Setting<T>, value: T): void {
    void tryStorage("Your setting holds for now but was not saved", this.profile.set(setting, value));
  }

  private get lightLevel(): LightLevel {
    return ({ auto: this.lightBudget.level, on: "full", off: "none" } as const)[this.profile.get(LIGHT)];
  }

  private async readRanking(match: Match): Promise<void> {
    const { request, rulesVersion: rules } = match;
    // The HUD can do without it, and a failure is told of wherever scores are read or saved.
    const ranking = await this.scores
      .ranking({ mode: request.game.id, rank: request.preset.id, rules })
      .catch(() => undefined);
    if (this.match === match) this.ranking = ranking;
  }
}

function displaySettingsOf(profile: Profile): DisplaySettings {
  return {
    shake: profile.get(SHAKE),
    flashes: profile.get(FLASHES),
    dimBackdrop: profile.get(DIM_BACKDROP),
    highContrast: profile.get(HIGH_CONTRAST),
  };
}
