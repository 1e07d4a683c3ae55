import type Phaser from "phaser";
import { highContrastSheet } from "../art/system-sheets";
import type { BulletColumns, BulletKind } from "../model/bullet-pool";
import { BulletShader } from "./bullet-shader";
import { PaintLayer } from "./paint-layer";
import type { Painter } from "./painter";

/** Fewer bullets than this cost less as sprites than the twenty WebGL calls that the shader takes. */
const FEWEST_FOR_SHADER = 150;

/** The game object that draws pools of bullets: by its shader on WebGL, and as plain sprites on Canvas. */
export class BulletLayer extends PaintLayer {
  pools: readonly BulletColumns[] = [];
  /** The fraction of a tick to draw each bullet behind its position. */
  lag = 0;
  isHighContrast = false;

  protected override draw(painter: Painter): void {
    const { renderer, sprites, lag } = this;

    for (const pool of this.pools) {
      const { count, x, y, vx, vy, kind, kinds } = pool;
      const alpha = this.alpha * (pool.alpha ?? 1);

      if (count >= FEWEST_FOR_SHADER && this.fixedCamera.zoom === 1 && "pipelines" in renderer) {
        const frames = kinds.map(
          (each) =>
            sprites.framesOf(sprites.atlas.get(this.sheetOf(each)))[each.frame ?? 0] as Phaser.Textures.Frame,
        );
        BulletShader.of(renderer).draw(pool, frames, painter.origin, lag, alpha);
        continue;
      }
      for (let row = 0; row < count; row++) {
        const own = kinds[kind[row] as number] as BulletKind;
        const dx = vx[row] as number;
        const dy = vy[row] as number;
        const style = { rotation: Math.atan2(dy, dx), alpha, frame: own.frame };
        painter.sprite(
          this.sheetOf(own),
          (x[row] as number) - dx * lag,
          (y[row] as number) - dy * lag,
          style,
        );
      }
    }
  }

  protected sheetOf({ sheet, radius, isHarmless }: BulletKind): string {
    return this.isHighContrast && !isHarmless ? highContrastSheet(radius) : sheet;
  }
}
