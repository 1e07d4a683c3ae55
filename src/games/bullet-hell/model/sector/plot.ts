import type { Random } from "#engine/model/random";
import { type Body, isWithin, type Shape } from "#engine/physics/collider";
import type { Quid } from "#engine/physics/quid-grid";
import { type Box, contains, type Vector } from "#engine/physics/vector";
import { type Plan, QUID_HEIGHT, QUID_WIDTH } from "./sector-plan";

/** In pixels: the least room between two bodies. The ship fits, so nothing is ever walled in. */
const LANE = 30;
/** In pixels: nothing lies this near the gate or a site. */
const CLEARING = 150;
const TRIES_PER_BODY = 30;

/** One QUID being filled. */
export interface Plot {
  readonly quid: Quid;
  readonly plan: Plan;
  readonly random: Random;
  readonly bodies: Body[];
}

/** Takes a free spot for a body, so far from the start, or returns null if it finds none. */
export function claimRoom(plot: Plot, shape: Shape, fromStart: number): Vector | null {
  const { random } = plot;
  const { x, y, width, height } = roomFor(plot, shape);

  for (let tries = 0; tries < TRIES_PER_BODY; tries++) {
    const wanted = { x: random.between(x, x + width), y: random.between(y, y + height) };
    if (claimSpot(plot, wanted, shape, fromStart)) return wanted;
  }
  return null;
}

/** Takes this very spot, or returns null if it is not free. */
export function claimSpot(plot: Plot, spot: Vector, shape: Shape, fromStart: number): Vector | null {
  const { plan, bodies } = plot;
  const { reach } = shape;
  const isTaken =
    !contains(roomFor(plot, shape), spot.x, spot.y) ||
    isWithin(spot, plan.start, fromStart + reach) ||
    plan.clearings.some((clearing) => isWithin(spot, clearing, CLEARING + reach)) ||
    bodies.some((body) => isWithin(spot, body, body.shape.reach + reach + LANE));
  if (isTaken) return null;

  bodies.push({ x: spot.x, y: spot.y, shape });
  return spot;
}

/** Where a body's centre may lie: half a lane inside a border, but a whole one inside the map's edge. */
function roomFor({ quid: { column, row }, plan: { table } }: Plot, { reach }: Shape): Box {
  const margin = (isEdge: boolean): number => reach + (isEdge ? LANE : LANE / 2);
  const left = margin(column === 0);
  const top = margin(row === 0);
  return {
    x: column * QUID_WIDTH + left,
    y: row * QUID_HEIGHT + top,
    width: QUID_WIDTH - left - margin(column === table.columns - 1),
    height: QUID_HEIGHT - top - margin(row === table.rows - 1),
  };
}
