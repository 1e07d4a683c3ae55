import type Phaser from "phaser";
import { levelsOf } from "#content/levels";
import { channelsOf } from "#engine/art/palette";
import type { MatchView } from "#engine/render/match-view";
import { type GameCard, spriteFoldersOf } from "#games/card";
import type { Match } from "#games/match";
import { type GameParts, hasLoaded, partsOf } from "#games/parts";
import type { DifficultyPreset } from "#games/presentation";
import type { Services } from "../services";

const FADE_MS = 400;
/** A card must be dwelt on for this long before its game starts, so that running down the list stays light. */
const DWELL_MS = 120;
/** The autopilot thinks on every tick, so catching up after one slow frame would only make another. */
const LONGEST_STEP_MS = 34;

/** The autopilot playing behind the menu, silently. */
export class Attract {
  private match: Match | undefined;
  private upNext: Match | undefined;
  private view: MatchView | undefined;
  private wanted: GameCard | undefined;
  private msWanted = 0;

  constructor(
    private readonly services: Services,
    private readonly scene: Phaser.Scene,
  ) {}

  advance(card: GameCard, ms: number): void {
    this.msWanted = card === this.wanted ? this.msWanted + ms : 0;
    this.wanted = card;

    const isStale = this.match?.request.game.id !== card.id || this.match.isOver;
    // Painting a game's sprites all at once would stall the menu, so it waits the moment until they are done.
    const isReady =
      isStale && this.msWanted > DWELL_MS && this.services.atlas.isPainted(spriteFoldersOf(card));

    // Setting a game up, first drawing it and first playing it are each slow, so each has a frame of its own.
    if (this.upNext) this.show(this.upNext);
    else if (isReady && hasLoaded(card.id)) this.upNext = this.setUp(partsOf(card.id));
    else {
      const step = Math.min(ms, LONGEST_STEP_MS);
      this.view?.advance(step, this.match?.advance(step));
    }
  }

  /** Whether a game is on show, so that the menu needs no backdrop. */
  get isPlaying(): boolean {
    return this.view !== undefined;
  }

  private setUp({ game, presentation }: GameParts): Match | undefined {
    if (levelsOf(game).size === 0) return undefined;

    const preset = presentation.presets.find(({ id }) => id === "classic") as DifficultyPreset;
    const match = this.services.newMatch({ game, preset, autopilot: true });
    if (game.demoPilot) match.model.pilots[0] = game.demoPilot();
    return match;
  }

  private show(match: Match): void {
    this.match = match;
    this.upNext = undefined;
    this.view?.destroy();
    this.view = this.services.showMatch(this.scene, match, false);
    this.scene.cameras.main.fadeIn(FADE_MS, ...channelsOf("black"));
  }
}
