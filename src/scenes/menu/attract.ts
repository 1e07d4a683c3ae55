import { levelsOf } from "../../content/levels";
import type { Rank } from "../../games/cabinet";
import { cabinetOf } from "../../games/cabinets";
import type { Game } from "../../games/game";
import type { Play } from "../../games/play";
import type { Painter } from "../../render/painter";
import type { Arcade } from "../arcade";

const FADE_MS = 400;
/** A card must be dwelt on for this long before its game starts, so that running down the list stays light. */
const DWELL_MS = 120;
/** The autopilot thinks on every tick, so catching up after one slow frame would only make another. */
const LONGEST_STEP_MS = 34;

/** The autopilot playing behind the menu, silently. */
export class Attract {
  private play: Play | undefined;
  private wanted: Game | undefined;
  private msWanted = 0;
  private msPlayed = 0;

  constructor(private readonly arcade: Arcade) {}

  advance(game: Game, ms: number): void {
    this.msWanted = game === this.wanted ? this.msWanted + ms : 0;
    this.wanted = game;

    const isStale = this.play?.order.game !== game || this.play.isOver;
    // Painting a game's sprites all at once would stall the menu, so it waits the moment until they are done.
    const isReady = this.msWanted > DWELL_MS && this.arcade.atlas.isPainted;
    if (isStale && isReady && levelsOf(game).size > 0) {
      const rank = cabinetOf(game).ranks.find(({ id }) => id === "classic") as Rank;
      this.play = this.arcade.newPlay({ game, rank, autopilot: true, options: { behindMenu: true } });
      this.msPlayed = 0;
    }

    this.msPlayed += ms;
    this.play?.advance(Math.min(ms, LONGEST_STEP_MS));
  }

  /** Returns false if there is nothing to show yet. */
  paint(painter: Painter): boolean {
    if (!this.play) return false;

    this.arcade.paintPlay(painter, this.play, false);
    painter.fill("0", 1 - this.msPlayed / FADE_MS);
    return true;
  }
}
