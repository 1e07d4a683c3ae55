import type { Colour } from "../art/palette";
import { type Box, clamp, gapBetween } from "../physics/vector";
import { cellsOf, GLYPH_ADVANCE } from "./font";
import type { Painter } from "./painter";

/** A headline in the middle of the stage, with a smaller line under it. */
export interface Banner {
  readonly title: string;
  readonly subtitle: string;
  readonly colour: Colour;
  readonly top: number;
  /** From 0 to 1 and back. */
  open: number;
  /** 1 while it slides in from the right, and -1 while it leaves to the left. */
  side: number;
}

// In pixels.
/** Its plate is only as wide as its words, and fades out at each end in so many steps. */
const PLATE = { steps: 4, step: 8, alpha: 0.2 } as const;
const SLIDE = 40;
/** It fades as a player comes this near, and is gone before they touch. */
const SHY = 14;

/** The `players` are in the painter's own coordinates. */
export function drawBanner(
  painter: Painter,
  banner: Banner,
  players: readonly Box[],
  lowestTop: number,
): void {
  const { title, subtitle, colour, open, side } = banner;
  const middle = painter.width / 2;
  const top = Math.min(banner.top, lowestTop);
  const width = GLYPH_ADVANCE * Math.max(2 * cellsOf(title), cellsOf(subtitle));
  const height = subtitle ? 40 : 28;
  const words = { x: middle - width / 2, y: top, width, height };
  const gap = Math.min(SHY, ...players.map((player) => gapBetween(player, words)));
  const alpha = open * clamp(gap / SHY, 0, 1);
  const slide = (1 - open) ** 2 * SLIDE * side;

  for (let step = 1; step <= PLATE.steps; step++) {
    const reach = open * (width / 2 + step * PLATE.step);
    painter.rect(middle - reach, top, 2 * reach, height, "black", PLATE.alpha * alpha);
    for (const y of [top, top + height - 1])
      painter.rect(middle - reach, y, 2 * reach, 1, colour, 0.3 * alpha);
  }
  painter.text(title, middle + slide, top + 7, { colour, align: "centre", scale: 2, alpha });
  painter.text(subtitle, middle - slide, top + 27, { align: "centre", alpha });
}
