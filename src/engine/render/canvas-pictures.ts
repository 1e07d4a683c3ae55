import Phaser from "phaser";
import { PaintLayer } from "./paint-layer";
import type { Paint } from "./painter";

/** A picture's first painting can be slow. Those after it wait for a later frame, so that none stalls. */
const MOST_MS_PER_FRAME = 8;

/** Small canvases among a scene's HTML. A Canvas renderer of their own draws them, whichever the stage uses. */
export class CanvasPictures {
  private readonly layers = new Map<HTMLCanvasElement, PaintLayer>();
  private readonly stills = new WeakSet<HTMLCanvasElement>();
  private readonly renderer: Phaser.Renderer.Canvas.CanvasRenderer;

  constructor(private readonly scene: Phaser.Scene) {
    this.renderer = new Phaser.Renderer.Canvas.CanvasRenderer(scene.game);
  }

  /** Paints the canvas on every `update`, until it has left the page. A still is painted once. */
  add(canvas: HTMLCanvasElement, paint: Paint, isStill: boolean): void {
    if (isStill) this.stills.add(canvas);
    this.layers.set(canvas, new PaintLayer(this.scene, paint, canvas.width, canvas.height));
  }

  update(): void {
    const end = performance.now() + MOST_MS_PER_FRAME;

    for (const [canvas, layer] of this.layers) {
      if (performance.now() > end) break;
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.clearRect(0, 0, canvas.width, canvas.height);
      if (canvas.isConnected || this.stills.has(canvas))
        layer.renderCanvas(this.renderer.setContext(context), layer, this.scene.cameras.default);
      if (!canvas.isConnected || this.stills.has(canvas)) this.layers.delete(canvas);
    }
  }

  clear(): void {
    this.layers.clear();
  }
}
