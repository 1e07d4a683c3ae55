import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { clamp, type Vector } from "../physics/vector";

const MOST_ZOOM = 1.3;
/** In pixels: the player and the subject stay this far inside the picture, clear of a close-up's bars. */
const MARGIN = 42;

/** What a close-up is of. All that lies within `radius` of it stays in the picture. */
export interface Subject extends Vector {
  readonly radius?: number;
}

/** From the least to the greatest coordinate along one side of the stage. */
type Span = readonly [from: number, to: number];

/** The closest picture that holds a subject and the player, which are both given on the stage. */
export function framing({ x, y, radius = 0 }: Subject, player: Vector): { pivot: Vector; zoom: number } {
  const across: Span = [Math.min(x - radius, player.x), Math.max(x + radius, player.x)];
  const down: Span = [Math.min(y - radius, player.y), Math.max(y + radius, player.y)];
  const zoom = clamp(
    Math.min(zoomFitting(across, STAGE_WIDTH), zoomFitting(down, STAGE_HEIGHT)),
    1,
    MOST_ZOOM,
  );

  return {
    zoom,
    pivot: { x: pivotKeeping(across, x, STAGE_WIDTH, zoom), y: pivotKeeping(down, y, STAGE_HEIGHT, zoom) },
  };
}

/** What already lies in a margin needs no more room there than it has. */
function zoomFitting([from, to]: Span, size: number): number {
  return (size - Math.min(MARGIN, from) - Math.min(MARGIN, size - to)) / Math.max(1, to - from);
}

/** The nearest pivot to the wanted one about which the zoom leaves a span inside the margins. */
function pivotKeeping([from, to]: Span, wanted: number, size: number, zoom: number): number {
  if (zoom === 1) return wanted;
  const pivotPutting = (point: number, place: number): number => (zoom * point - place) / (zoom - 1);
  const least = pivotPutting(to, Math.max(to, size - MARGIN));
  return clamp(clamp(wanted, least, pivotPutting(from, Math.min(from, MARGIN))), 0, size);
}
