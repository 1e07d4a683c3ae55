// The pen strokes that the guides are made of. They keep their size on the screen at any zoom.

import type { Colour } from "#engine/art/palette";
import { type Box, distance, type Vector } from "#engine/physics/vector";
import { GLYPH_ADVANCE, LINE_HEIGHT, wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";

const LABEL_COLUMNS = 32;

export class Marks {
  /** The world's pixels in the thinnest line that can be seen. */
  readonly unit: number;

  constructor(
    readonly painter: Painter,
    zoom: number,
  ) {
    this.unit = Math.ceil(1 / zoom - 0.01);
  }

  box({ x, y, width, height }: Box, colour: Colour, alpha = 1, fill = 0): void {
    const { painter, unit } = this;
    painter.rect(x, y, width, height, colour, fill);
    for (let ring = 0; ring < unit; ring++)
      painter.border(x - ring, y - ring, width + 2 * ring, height + 2 * ring, colour, alpha);
  }

  /** A square with a dark edge. */
  dot({ x, y }: Vector, size: number, colour: Colour, alpha = 1): void {
    const { painter, unit } = this;
    const side = size * unit;
    painter.rect(
      x - side / 2 - unit,
      y - side / 2 - unit,
      side + 2 * unit,
      side + 2 * unit,
      "black",
      alpha * 0.7,
    );
    painter.rect(x - side / 2, y - side / 2, side, side, colour, alpha);
  }

  /** Dots along a way, at least `spacing` apart. */
  dots(points: readonly Vector[], spacing: number, colour: Colour, alpha = 1, lift = 0): void {
    const { origin, width } = this.painter;
    let last: Vector | undefined;

    for (const point of points) {
      if (last && distance(last, point) < spacing * this.unit) continue;
      last = point;
      if (point.x >= origin.x && point.x <= origin.x + width)
        this.dot({ x: point.x, y: point.y - lift }, 2, colour, alpha);
    }
  }

  /** Words on a plate, centred over a point and kept in view sideways. */
  label(text: string, { x, y }: Vector, colour: Colour): void {
    const { painter, unit } = this;
    const lines = wrapText(text, LABEL_COLUMNS);
    const width = (Math.max(...lines.map(({ length }) => length)) * GLYPH_ADVANCE + 5) * unit;
    const height = (lines.length * LINE_HEIGHT + 3) * unit;
    const isInView = x > painter.origin.x && x < painter.origin.x + painter.width;
    if (!isInView) return;

    const left = Math.round(
      Math.max(painter.origin.x, Math.min(x - width / 2, painter.origin.x + painter.width - width)),
    );
    const top = Math.round(Math.max(y - height, painter.origin.y + 12 * unit));
    painter.panel(left, top, width, height, colour);
    for (const [row, line] of lines.entries())
      painter.text(line, left + 3 * unit, top + (3 + row * LINE_HEIGHT) * unit, { colour, scale: unit });
  }
}
