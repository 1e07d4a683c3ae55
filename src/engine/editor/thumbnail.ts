import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { ORIGIN } from "../physics/vector";
import type { Paint, Painter } from "../render/painter";
import { type BackdropName, drawBackdrop } from "../render/scenery/backdrops";
import type { EditorHost } from "./game-editor";

/** In pixels. A wider picture is shown smaller than it is, and so is smoothed. */
const LARGEST_CRISP = 32;

/** A still picture for a button or a field. CSS fits it to its place. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly paint: Paint;
}

/** A square of `size` pixels. A larger sprite is shrunk to fit. */
export function spriteThumbnail(sheet: string, size = 24): Thumbnail {
  const paint = (painter: Painter): void => {
    const { width, height } = painter.sizeOf(sheet);
    const scale = Math.min(1, size / Math.max(width, height));
    painter.sprite(sheet, size / 2, size / 2, { scaleX: scale, scaleY: scale });
  };
  return { width: size, height: size, paint };
}

export function backdropThumbnail(name: BackdropName): Thumbnail {
  const paint = (painter: Painter): void => drawBackdrop(painter, name, ORIGIN, 0);
  return { width: STAGE_WIDTH, height: STAGE_HEIGHT, paint };
}

export function canvasOf(host: EditorHost, { width, height, paint }: Thumbnail): HTMLCanvasElement {
  const canvas = host.picture(width, height, paint, true);
  canvas.classList.toggle("shrunk", width > LARGEST_CRISP);
  return canvas;
}
