import Phaser from "phaser";
import { PaintLayer } from "./paint-layer";
import { type Paint, Painter, type PaintTarget, type Quad } from "./painter";
import { spritesOf } from "./sprite-texture";

/** A picture's first painting can be slow. Those after it wait for a later frame, so that none stalls. */
const MOST_MS_PER_FRAME = 8;

/** Small canvases among a scene's HTML. A Canvas renderer of their own draws them, whichever the stage uses. */
export class CanvasPictures {
  private readonly layers = new Map<HTMLCanvasElement, PaintLayer>();
  private readonly stills = new WeakSet<HTMLCanvasElement>();
  /** Each fetches the sprites of a still. */
  private readonly loads: (() => void)[] = [];
  private readonly renderer: Phaser.Renderer.Canvas.CanvasRenderer;

  constructor(private readonly scene: Phaser.Scene) {
    this.renderer = new Phaser.Renderer.Canvas.CanvasRenderer(scene.game);
  }

  /** Paints the canvas on every `update`, until it has left the page. A still is painted once. */
  add(canvas: HTMLCanvasElement, paint: Paint, isStill: boolean): void {
    this.layers.set(canvas, new PaintLayer(this.scene, paint, canvas.width, canvas.height));
    if (!isStill) return;

    const sprites = spritesOf(this.scene);
    const loader: PaintTarget = {
      drawQuad: ({ region }: Quad): void => void sprites.framesOf(region),
      drawText(): void {},
    };
    this.stills.add(canvas);
    this.loads.push(() => paint(new Painter(loader, sprites.atlas, canvas.width, canvas.height)));
  }

  update(): void {
    const end = performance.now() + MOST_MS_PER_FRAME;
    // The browser copies the whole atlas when a sprite is added after a drawing from it, so all are added first.
    while (this.loads.length > 0 && performance.now() < end) this.loads.shift()?.();
    if (this.loads.length > 0) return;

    for (const [canvas, layer] of [...this.layers]) {
      if (performance.now() > end) break;
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      const isStill = this.stills.has(canvas);
      context.clearRect(0, 0, canvas.width, canvas.height);
      if (canvas.isConnected || isStill)
        layer.renderCanvas(this.renderer.setContext(context), layer, this.scene.cameras.default);
      this.layers.delete(canvas);
      // It goes to the back, so that on a slow device each picture has its turn.
      if (canvas.isConnected && !isStill) this.layers.set(canvas, layer);
    }
  }

  clear(): void {
    this.layers.clear();
    this.loads.length = 0;
  }
}
