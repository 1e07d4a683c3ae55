import type { Ink } from "../../art/palette";
import type { Moving } from "../../model/picture";
import type { Painter } from "../painter";
import type { Moment } from "../view";

interface Halo {
  readonly ink: Ink;
  /** In pixels. */
  readonly width: number;
  readonly frame?: number;
}

/** A throbbing rim, to go under a sprite: its own silhouette, moved to each side. */
export function drawHalo(
  painter: Painter,
  sheet: string,
  round: Required<Moving>,
  { time, lag }: Moment,
  { ink, width, frame }: Halo,
): void {
  const x = round.x - round.vx * lag;
  const y = round.y - round.vy * lag;
  const style = { frame, ink, alpha: 0.7 + 0.3 * Math.sin(time * 6) };

  for (const side of [-width, width]) {
    painter.sprite(sheet, x + side, y, style);
    painter.sprite(sheet, x, y + side, style);
  }
}
