import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { clamp, ORIGIN, type Vector } from "../physics/vector";
import type { Camera } from "./paint-layer";
import type { Painter } from "./painter";

const ZOOM = 1.3;
const IN_MS = 350;
const OUT_MS = 500;
const BAR_HEIGHT = 26;
/** The player stays at least this far inside the picture. */
const MARGIN: number = BAR_HEIGHT + 16;

/** A moment of camera work: the picture closes in on a point between black bars, and draws back. */
export class CloseUp {
  /** The world and its backdrop are drawn through this camera. */
  readonly lens: Camera;
  private target: Vector = ORIGIN;
  private holdMs = 0;
  /** From 0 at rest to 1 at its closest. */
  private closeness = 0;

  constructor(scene: Phaser.Scene) {
    this.lens = new Phaser.Cameras.Scene2D.Camera(0, 0, STAGE_WIDTH, STAGE_HEIGHT).setScene(scene, false);
  }

  start({ x, y }: Vector, seconds: number): void {
    this.target = { x, y };
    this.holdMs = 1000 * seconds;
  }

  stop(): void {
    this.holdMs = this.closeness = 0;
  }

  advance(ms: number): void {
    this.holdMs = Math.max(0, this.holdMs - ms);
    this.closeness = clamp(this.closeness + (this.holdMs > 0 ? ms / IN_MS : -ms / OUT_MS), 0, 1);
  }

  /** Sets the lens for a frame. It never closes in so far as to lose the player. */
  aim(corner: Vector, player: () => Vector): void {
    const { lens, target } = this;
    const pivot = {
      x: clamp(target.x - corner.x, 0, STAGE_WIDTH),
      y: clamp(target.y - corner.y, 0, STAGE_HEIGHT),
    };
    const zoom = 1 + (ZOOM - 1) * this.eased;

    if (zoom > 1) {
      const { x, y } = player();
      pivot.x = pivotKeeping(x - corner.x, pivot.x, STAGE_WIDTH);
      pivot.y = pivotKeeping(y - corner.y, pivot.y, STAGE_HEIGHT);
    }
    lens
      .setOrigin(pivot.x / STAGE_WIDTH, pivot.y / STAGE_HEIGHT)
      .setZoom(zoom)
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

/** The nearest pivot to the wanted one about which the full zoom leaves a point inside the margins. */
function pivotKeeping(point: number, wanted: number, size: number): number {
  const pivotPutting = (place: number): number => (ZOOM * point - place) / (ZOOM - 1);
  return clamp(clamp(wanted, pivotPutting(size - MARGIN), pivotPutting(MARGIN)), 0, size);
}
