import type { AudioPlayer } from "#engine/audio/audio-player";
import { STAGE_WIDTH } from "#engine/model/units";
import type { Feat } from "#games/feats";
import type { Match } from "#games/match";
import { div, element, layer, span } from "#ui/element";
import { badge } from "./still-pictures";

const SHOWN_MS = 4000;
/** How far past the stage's middle the player must come, in pixels, before the notices change sides. */
const LEEWAY = 12;

/** Announces feats during play, on the half of the stage where the player is not. */
export class FeatNotice {
  private readonly board: HTMLElement = element("div", { class: "feat-notices", role: "status" });

  constructor(
    private readonly match: Match,
    private readonly audio: AudioPlayer,
    signal: AbortSignal,
  ) {
    layer("overlays").append(this.board);
    signal.addEventListener("abort", () => this.board.remove());
  }

  /** Call on each frame, with the feats that it earned. */
  update(earned: readonly Feat[]): void {
    const { board, match } = this;
    const wasEmpty = !board.firstChild;
    if (wasEmpty && earned.length === 0) return;

    const fromMiddle = match.model.getStatus().player.x - match.camera.x - STAGE_WIDTH / 2;
    if (wasEmpty || Math.abs(fromMiddle) > LEEWAY) board.classList.toggle("left", fromMiddle > 0);

    for (const feat of earned) {
      const words = div(
        "",
        span("hint", feat.opens ? `Opens ${feat.opens}` : "Feat earned"),
        span("name", feat.title),
      );
      const notice = board.appendChild(div("notice", badge(feat), words));
      setTimeout(() => notice.remove(), SHOWN_MS);
    }
    if (earned.length > 0) this.audio.play("logbook.feat");
  }
}
