import type { AudioPlayer } from "#engine/audio/audio-player";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import type { Feat } from "#games/feats";
import type { Match } from "#games/match";
import { div, element, layer, span } from "#ui/element";
import { badge } from "./still-pictures";

/** In the game's time, which stands still under Pause. */
const SHOWN_TICKS: number = seconds(3);
/** How far past the stage's middle the player must come, in pixels, before the notice changes sides. */
const LEEWAY = 12;

/** Announces feats during play, one at a time, on the half of the stage where the player is not. */
export class FeatNotice {
  private readonly board: HTMLElement = element("div", { class: "feat-notices", role: "status" });
  private readonly waiting: Feat[] = [];
  private shownAt = 0;

  constructor(
    private readonly match: Match,
    private readonly audio: AudioPlayer,
    signal: AbortSignal,
  ) {
    this.board.style.setProperty("--inset", `${match.presentation.featNoticeInset ?? 92}px`);
    layer("overlays").append(this.board);
    signal.addEventListener("abort", () => this.board.remove());
  }

  /** Call on each frame, with the feats that it earned. */
  update(earned: readonly Feat[]): void {
    const { board, match, waiting } = this;
    waiting.push(...earned);
    if (match.model.state.tick >= this.shownAt + SHOWN_TICKS) board.firstChild?.remove();

    const next = board.firstChild ? undefined : waiting.shift();
    if (next) this.show(next);
    if (!board.firstChild) return;

    const fromMiddle = match.model.getStatus().player.x - match.camera.x - STAGE_WIDTH / 2;
    if (next || Math.abs(fromMiddle) > LEEWAY) board.classList.toggle("left", fromMiddle > 0);
  }

  private show(feat: Feat): void {
    const words = div(
      "",
      span("hint", feat.opens ? `Opens ${feat.opens}` : "Feat earned"),
      span("name", feat.title),
    );
    this.board.append(div("notice", badge(feat), words));
    this.shownAt = this.match.model.state.tick;
    this.audio.play("logbook.feat");
  }
}
