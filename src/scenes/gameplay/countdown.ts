import { clamp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { ActivityHost } from "./activity";

const BEATS = 3;
const BEAT_MS = 700;
/** The number keeps this far from the player, on the side with more room. */
const NUMBER_DISTANCE = 68;
/** And this far from the stage's sides, for its caption to fit. */
const MARGIN = 72;

/** Holds a game still after a take-over, and shows the player where they are. */
export class Countdown {
  private msLeft = 0;

  constructor(private readonly host: ActivityHost) {
    host.view.overlays.push({ hud: (painter: Painter): void => this.paint(painter) });
  }

  get isRunning(): boolean {
    return this.msLeft > 0;
  }

  start(): void {
    this.msLeft = BEATS * BEAT_MS;
  }

  advance(ms: number): void {
    const { beat } = this;
    this.msLeft -= ms;
    if (this.beat !== beat) this.host.services.audio.play(this.isRunning ? "common.change" : "common.start");
  }

  private get beat(): number {
    return Math.ceil(this.msLeft / BEAT_MS);
  }

  private paint(painter: Painter): void {
    if (!this.isRunning) return;

    const { model, camera } = this.host.match;
    const { player } = model.getStatus();
    const at = { x: player.x - camera.x, y: player.y - camera.y };
    const x = clamp(at.x, MARGIN, painter.width - MARGIN);
    const top = at.y - 20 + (at.y > painter.height / 2 ? -NUMBER_DISTANCE : NUMBER_DISTANCE);

    painter.ring(at, 18 + (20 * this.msLeft) / (BEATS * BEAT_MS), "amber", 1, 2);
    painter.text(String(this.beat), x, top, { colour: "amber", align: "centre", scale: 4 });
    painter.panel(x - MARGIN + 4, top + 31, 2 * MARGIN - 8, 13, "amberDark");
    painter.text("Get ready. Not ranked", x, top + 34, { align: "centre" });
  }
}
