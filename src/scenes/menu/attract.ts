import type Phaser from "phaser";
import { levelsOf } from "#content/levels";
import { channelsOf } from "#engine/art/palette";
import type { MatchView } from "#engine/render/match-view";
import type { Game } from "#games/game";
import type { Match } from "#games/match";
import type { DifficultyPreset } from "#games/presentation";
import { presentationOf, spriteFoldersOf } from "#games/presentations";
import type { Services } from "../services";

const FADE_MS = 400;
/** A card must be dwelt on for this long before its game starts, so that running down the list stays light. */
const DWELL_MS = 120;
/** The autopilot thinks on every tick, so catching up after one slow frame would only make another. */
const LONGEST_STEP_MS = 34;

/** The autopilot playing behind the menu, silently. */
export class Attract {
  private match: Match | undefined;
  private view: MatchView | undefined;
  private wanted: Game | undefined;
  private msWanted = 0;

  constructor(
    private readonly services: Services,
    private readonly scene: Phaser.Scene,
  ) {}

  advance(game: Game, ms: number): void {
    this.msWanted = game === this.wanted ? this.msWanted + ms : 0;
    this.wanted = game;

    const isStale = this.match?.request.game !== game || this.match.isOver;
    // Painting a game's sprites all at once would stall the menu, so it waits the moment until they are done.
    const isReady =
      isStale && this.msWanted > DWELL_MS && this.services.atlas.isPainted(spriteFoldersOf(game));
    if (isReady && levelsOf(game).size > 0) {
      const preset = presentationOf(game).presets.find(({ id }) => id === "classic") as DifficultyPreset;
      this.match = this.services.newMatch({ game, preset, autopilot: true });
      if (game.demoPilot) this.match.model.pilots[0] = game.demoPilot();
      this.view?.destroy();
      this.view = this.services.showMatch(this.scene, this.match, false);
      this.scene.cameras.main.fadeIn(FADE_MS, ...channelsOf("black"));
    }

    const step = Math.min(ms, LONGEST_STEP_MS);
    this.view?.advance(step, this.match?.advance(step));
  }

  /** Whether a game is on show, so that the menu needs no backdrop. */
  get isPlaying(): boolean {
    return this.view !== undefined;
  }
}
