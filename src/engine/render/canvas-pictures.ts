import Phaser from "phaser";
import { PaintLayer } from "./paint-layer";
import type { Paint } from "./painter";

/** A picture's first painting can be slow. Those after it wait for a later frame, so that none stalls. */
const MOST_MS_PER_FRAME = 8;
/** However slow the device, so many are painted in each frame: a palette soon fills. */
const FEWEST_PER_FRAME = 4;

/** Small canvases among a scene's HTML. A Canvas renderer of their own draws them, whichever the stage uses. */
export class CanvasPictures {
  private readonly layers = new Map<HTMLCanvasElement, PaintLayer>();
  private readonly stills = new WeakSet<HTMLCanvasElement>();
  /** Those that have been painted, and are now scrolled out of sight or hidden. */
  private readonly unseen = new WeakSet<Element>();
  private readonly sight = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) this.unseen[isIntersecting ? "delete" : "add"](target);
  });
  private updates = 0;
  private readonly renderer: Phaser.Renderer.Canvas.CanvasRenderer;

  constructor(private readonly scene: Phaser.Scene) {
    this.renderer = new Phaser.Renderer.Canvas.CanvasRenderer(scene.game);
  }

  /** Paints the canvas on every `update` that it is in sight, until it has left the page. A still is painted once. */
  add(canvas: HTMLCanvasElement, paint: Paint, isStill: boolean): void {
    this.layers.set(canvas, new PaintLayer(this.scene, paint, canvas.width, canvas.height));
    if (isStill) this.stills.add(canvas);
  }

  update(): void {
    // A scene's first frame is its slowest, and is faded out anyway.
    if (this.updates++ === 0) return;

    const end = performance.now() + MOST_MS_PER_FRAME;
    const due = [...this.layers].filter(([canvas]) => !this.unseen.has(canvas) || !canvas.isConnected);

    for (const [index, [canvas, layer]] of due.entries()) {
      if (index >= FEWEST_PER_FRAME && performance.now() > end) break;
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      const isStill = this.stills.has(canvas);
      context.clearRect(0, 0, canvas.width, canvas.height);
      if (canvas.isConnected || isStill)
        layer.renderCanvas(this.renderer.setContext(context), layer, this.scene.cameras.default);
      this.layers.delete(canvas);
      if (!canvas.isConnected || isStill) this.sight.unobserve(canvas);
      else {
        // It goes to the back, so that on a slow device each picture has its turn.
        this.layers.set(canvas, layer);
        this.sight.observe(canvas);
      }
    }
  }

  clear(): void {
    this.layers.clear();
    this.sight.disconnect();
    this.updates = 0;
  }
}
