import Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { ORIGIN } from "../physics/vector";
import type { Atlas } from "./atlas";
import { CanvasSurface } from "./canvas-surface";
import { Painter } from "./painter";
import type { WebGlRenderer } from "./webgl/program";
import { WebGlSurface } from "./webgl/webgl-surface";

export type Renderer = WebGlRenderer | Phaser.Renderer.Canvas.CanvasRenderer;

export type Paint = (painter: Painter) => void;

/** The game's canvas, on whichever renderer Phaser chose. */
export class Stage {
  private webGl: { readonly surface: WebGlSurface; readonly painter: Painter } | undefined;

  constructor(private readonly atlas: Atlas) {}

  draw(renderer: Renderer, paint: Paint): void {
    if ("gameContext" in renderer) paintCanvas(renderer.gameContext, this.atlas, paint);
    else if (!renderer.contextLost) this.paintWithWebGl(renderer, paint);
  }

  private paintWithWebGl(renderer: WebGlRenderer, paint: Paint): void {
    if (!this.webGl) {
      const surface = new WebGlSurface(renderer, this.atlas);
      this.webGl = { surface, painter: new Painter(surface, this.atlas, STAGE_WIDTH, STAGE_HEIGHT) };
      renderer.once(Phaser.Renderer.Events.LOSE_WEBGL, () => {
        this.webGl = undefined;
      });
    }

    const { surface, painter } = this.webGl;
    painter.origin = ORIGIN;
    surface.frame(() => paint(painter));
  }
}

/** Paints on any 2D canvas, over a clear ground. */
export function paintCanvas(context: CanvasRenderingContext2D, atlas: Atlas, paint: Paint): void {
  const { width, height } = context.canvas;
  context.save();
  context.clearRect(0, 0, width, height);
  paint(new Painter(new CanvasSurface(context), atlas, width, height));
  context.restore();
}
