import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { clamp, ORIGIN, type Vector } from "../physics/vector";
import { framing, type Subject } from "./framing";
import type { Painter } from "./painter";
import type { Camera } from "./renderer-target";

const IN_MS = 350;
const OUT_MS = 500;
const BAR_HEIGHT = 26;

/** A moment of camera work: the picture closes in on a point between black bars, and draws back. */
export class CloseUp {
  /** The world and its backdrop are drawn through this camera. */
  readonly lens: Camera;
  private subject: Subject = ORIGIN;
  private holdMs = 0;
  /** From 0 at rest to 1 at its closest. */
  private closeness = 0;

  constructor(scene: Phaser.Scene) {
    this.lens = new Phaser.Cameras.Scene2D.Camera(0, 0, STAGE_WIDTH, STAGE_HEIGHT).setScene(scene, false);
  }

  start({ x, y, radius }: Subject, seconds: number): void {
    this.subject = { x, y, radius };
    this.holdMs = 1000 * seconds;
  }

  stop(): void {
    this.holdMs = this.closeness = 0;
  }

  advance(ms: number): void {
    this.holdMs = Math.max(0, this.holdMs - ms);
    this.closeness = clamp(this.closeness + (this.holdMs > 0 ? ms / IN_MS : -ms / OUT_MS), 0, 1);
  }

  /** Sets the lens for a frame. It never closes in so far as to lose the player, or to crop its subject. */
  aim(corner: Vector, player: () => Vector): void {
    const { lens, subject, eased } = this;
    if (eased === 0) {
      lens.setZoom(1).preRender();
      return;
    }

    const { x, y } = player();
    const { pivot, zoom } = framing(
      { x: subject.x - corner.x, y: subject.y - corner.y, radius: subject.radius },
      { x: x - corner.x, y: y - corner.y },
    );
    lens
      .setOrigin(pivot.x / STAGE_WIDTH, pivot.y / STAGE_HEIGHT)
      .setZoom(1 + (zoom - 1) * eased)
      .preRender();
  }

  /** They go under the HUD, and a player at the stage's very edge shows through them. */
  drawBars(painter: Painter): void {
    const height = Math.round(BAR_HEIGHT * this.eased);
    for (const top of [0, STAGE_HEIGHT - height]) painter.rect(0, top, STAGE_WIDTH, height, "black", 0.6);
  }

  private get eased(): number {
    return Phaser.Math.Easing.Sine.InOut(this.closeness);
  }
}
