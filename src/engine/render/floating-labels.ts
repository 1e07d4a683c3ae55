import type { Colour } from "../art/palette";
import { easeOut } from "../physics/easing";
import { type Box, clamp, distance, gapBetween, type Vector } from "../physics/vector";
import { cellsOf, GLYPH_ADVANCE, LINE_HEIGHT } from "./font";
import type { Painter } from "./painter";

/** (x, y) is the middle of its top edge, before it rises. */
interface Label extends Vector {
  readonly text: string;
  readonly colour: Colour;
  /** Zero for words. */
  readonly points: number;
  /** Where it happened. */
  readonly from: Vector;
  ageMs: number;
  wasDrawn: boolean;
}

const LIFE_MS = 900;
const FADE_MS = 225;
const MOST_LABELS = 12;

// In pixels.
const RISE = 16;
/** Points that come this near to others, and this soon after, are added to them. */
const SUMMING = { reach: 44, ms: 500 } as const;
const CLEARANCE = 3;
/** A gauge may float this far over a player. */
const HEADROOM = 8;
/** Every game keeps gauges above this line of the view. */
const CEILING = 28;

/** Words and points that float up from where something happened. None lies over a player, or over another. */
export class FloatingLabels {
  /** The newest first. */
  private labels: Label[] = [];

  /** What happens above this line of the world is told upside down, to a player at the screen's far end. */
  farHalf: number = -Infinity;

  get isEmpty(): boolean {
    return this.labels.length === 0;
  }

  add(text: string, { x, y }: Vector, colour: Colour, points = 0): void {
    if (text === "") return;
    const label = { text, colour, points, from: { x, y }, x, y: y - 8, ageMs: 0, wasDrawn: false };
    this.labels = [label, ...this.labels.slice(0, MOST_LABELS - 1)];
  }

  /** A volley's or a row's points become one growing sum. Gains and losses are summed apart. */
  addPoints(points: number, at: Vector): void {
    const earlier = this.labels.find(
      (label) =>
        label.points * points > 0 && label.ageMs < SUMMING.ms && distance(label.from, at) < SUMMING.reach,
    );
    const sum = points + (earlier?.points ?? 0);

    this.labels = this.labels.filter((label) => label !== earlier);
    this.add(sum > 0 ? `+${sum}` : `${sum}`, at, sum > 0 ? "amberLight" : "pink", sum);
  }

  advance(ms: number): void {
    for (const label of this.labels) label.ageMs += ms;
    this.labels = this.labels.filter(({ ageMs }) => ageMs < LIFE_MS);
  }

  clear(): void {
    this.labels = [];
  }

  /** A label that has had to make way stays where it was pushed, so that it does not jump back. */
  draw(painter: Pick<Painter, "origin" | "width" | "text">, players: readonly Box[]): void {
    const { origin } = painter;
    const taken = players.map((box) => ({ ...box, y: box.y - HEADROOM, height: box.height + HEADROOM }));

    for (const label of this.labels) {
      const { text, colour, ageMs } = label;
      const width = cellsOf(text) * GLYPH_ADVANCE;
      const rise = RISE * easeOut(ageMs / LIFE_MS);
      const isInView = label.x >= origin.x && label.x <= origin.x + painter.width;
      const left = label.x - width / 2;
      const x = isInView ? clamp(left, origin.x + 2, origin.x + painter.width - width - 2) : left;
      const box = { x, y: label.y - rise, width, height: LINE_HEIGHT - CLEARANCE };

      box.y = freeTop(box, taken, label.wasDrawn, origin.y + CEILING);
      label.y = box.y + rise;
      label.wasDrawn = true;
      taken.push(box);

      const style = { colour, alpha: Math.min(1, (LIFE_MS - ageMs) / FADE_MS) };
      if (label.from.y < this.farHalf)
        painter.text(text, x + width, box.y + box.height, { ...style, scale: -1 });
      else painter.text(text, x, box.y, style);
    }
  }
}

/** Above what is in the way, unless the gauges are there or the label has been seen below it already. */
function freeTop(box: Box, taken: readonly Box[], wasDrawn: boolean, ceiling: number): number {
  const first = taken.find((other) => isInTheWay(other, box));
  if (!first) return box.y;

  const isBelow = wasDrawn && box.y + box.height / 2 > first.y + first.height / 2;
  const above = pushed(box, taken, "up");
  return isBelow || above < ceiling ? pushed(box, taken, "down") : above;
}

function pushed(box: Box, taken: readonly Box[], way: "up" | "down"): number {
  const other = taken.find((each) => isInTheWay(each, box));
  if (!other) return box.y;

  const y = way === "up" ? other.y - box.height - CLEARANCE : other.y + other.height + CLEARANCE;
  return pushed({ ...box, y }, taken, way);
}

/** A pixel short of the clearance, so that rounding cannot leave a pushed label in the way. */
function isInTheWay(other: Box, box: Box): boolean {
  return gapBetween(other, box) < CLEARANCE - 1;
}
